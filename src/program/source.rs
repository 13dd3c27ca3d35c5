//! The text of a program. What is shown is what is run, whatever happens to its file meanwhile.

use std::fs;
use std::path::{Path, PathBuf};

use super::python::{decoding, notebook};
use crate::document::{Fingerprint, Inspection};
use crate::i18n::Message;
use crate::io::disk::{self, check_size};
use crate::io::{cannot_open, io_cause};

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    /// That of its file.
    pub name: String,
    /// Nothing for an example that is built in.
    pub path: Option<PathBuf>,
    /// Nothing unless it was handed in with a class. It then runs in a copy of what it needs.
    pub class_folder: Option<PathBuf>,
    pub fingerprint: Fingerprint,
    lines: Vec<String>,
}

impl Source {
    const LARGEST: usize = 1 << 20;

    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            path: None,
            class_folder: None,
            fingerprint: Fingerprint::of(text),
            lines: text.lines().map(str::to_owned).collect(),
        }
    }

    /// A Python file or a notebook.
    pub fn is_program_file(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        ["py", "pyw", "ipynb"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    }

    pub fn is_notebook(&self) -> bool {
        is_notebook(Path::new(&self.name))
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        // This is how the file's monitor will see it.
        let Inspection { fingerprint, text } = Inspection::of(path);
        let code = text.and_then(|text| code_in(path, &text)).map_err(cannot_open(path))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // The program runs in another working folder.
        Ok(Self { path: Some(disk::absolute(path)), fingerprint, ..Self::new(&name, &code) })
    }

    #[must_use]
    pub fn in_class(self, folder: Option<&Path>) -> Self {
        Self { class_folder: folder.map(disk::absolute), ..self }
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
}

fn is_notebook(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ipynb"))
}

/// `text` is that of the file, in the encoding that it seems to have. Python does not guess.
fn code_in(path: &Path, text: &str) -> Result<String, Message> {
    let code = if is_notebook(path) {
        notebook::code_of(text)?
    } else {
        decoding::decoded(&fs::read(path).map_err(|error| io_cause(&error))?)?
    };
    check_size(code.len(), Source::LARGEST)?;
    Ok(code)
}
