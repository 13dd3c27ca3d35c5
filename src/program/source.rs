//! The text of a program. What is shown is what is run, whatever happens to its file meanwhile.

use std::path::{Path, PathBuf};

use crate::document::{Fingerprint, Inspection};
use crate::i18n::Message;
use crate::io::cannot_open;
use crate::io::disk::{self, check_size};

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// That of its file.
    pub name: String,
    /// Nothing for an example that is built in.
    pub path: Option<PathBuf>,
    pub fingerprint: Fingerprint,
    lines: Vec<String>,
}

impl Source {
    const LARGEST: usize = 1 << 20;

    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            path: None,
            fingerprint: Fingerprint::of(text),
            lines: text.lines().map(str::to_owned).collect(),
        }
    }

    pub fn is_python_file(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case("py") || extension.eq_ignore_ascii_case("pyw")
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        let text = Inspection::of(path).text.map_err(cannot_open(path))?;
        check_size(text.len(), Self::LARGEST).map_err(cannot_open(path))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // The program runs in its own folder.
        let path = disk::absolute(path);
        Ok(Self { path: Some(path), ..Self::new(&name, &text) })
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [line, "\n"]).collect()
    }

    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// Lines count from 1, as in Python's messages.
    pub fn line(&self, number: u32) -> &str {
        let index = (number as usize).wrapping_sub(1);
        self.lines.get(index).map_or("", String::as_str)
    }

    /// Those of its name and of its text, in lower case.
    pub fn words(&self) -> impl Iterator<Item = String> {
        let texts = std::iter::once(&self.name).chain(&self.lines);
        let words = texts.flat_map(|text| text.split(|symbol: char| !symbol.is_alphabetic()));
        words.filter(|word| !word.is_empty()).map(str::to_lowercase)
    }

    pub fn mentions(&self, wanted: &[&str]) -> bool {
        self.words().any(|word| wanted.contains(&word.as_str()))
    }
}
