//! Tells a saved board from any other text, by its name or by its first lines.

use std::path::Path;

use super::Envelope;
use crate::i18n::Message;
use crate::io::Lines;
use crate::io::disk::{self, LARGEST_DOCUMENT, LARGEST_TEXT};
use crate::message;

pub enum Contents {
    /// The whole text of what is meant as a RON file.
    Document(String),
    /// Any other text, which may be too long to hold.
    Text { start: String, rest: Lines },
}

impl Contents {
    pub fn of_file(path: &Path) -> Result<Self, Message> {
        Self::of(disk::lines(path)?, Some(path))
    }

    pub fn of(mut lines: Lines, path: Option<&Path>) -> Result<Self, Message> {
        /// This much text, spaces aside, tells what the rest is.
        const ENOUGH: usize = 4096;
        let mut start = String::new();
        let mut content = 0;
        let mut is_document = Envelope::is_meant("", path);
        while !is_document && content < ENOUGH {
            let Some(line) = lines.next().transpose()? else { break };
            start.extend([&line, "\n"]);
            if line.trim().is_empty() {
                disk::check_size(start.len(), LARGEST_TEXT)?;
            } else {
                content += line.trim().len();
                is_document = Envelope::is_meant(&start, path);
            }
        }
        if is_document {
            lines.within(LARGEST_DOCUMENT).text_after(start).map(Self::Document)
        } else if content == 0 {
            Err(message!("error-empty"))
        } else {
            Ok(Self::Text { start, rest: lines })
        }
    }

    /// All of the text, within the limit for its kind.
    pub fn into_text(self) -> Result<String, Message> {
        match self {
            Self::Document(text) => Ok(text),
            Self::Text { start, rest } => rest.text_after(start),
        }
    }
}
