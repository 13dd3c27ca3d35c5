//! The text of a program. What is shown is what is run, whatever happens to its file meanwhile.

use std::path::{Path, PathBuf};

use super::language;
use super::language::AnyLanguage;
use crate::document::{Fingerprint, Inspection};
use crate::i18n::Message;
use crate::io::disk::check_size;
use crate::io::{cannot_open, disk};

#[derive(Clone)]
pub struct Source {
    /// The name of the file.
    pub name: String,
    /// The path of the file, or `None` for a built-in example.
    pub path: Option<PathBuf>,
    /// The folder of the class that handed the program in, if any. The program then runs in a copy
    /// of what it needs.
    pub class_folder: Option<PathBuf>,
    pub fingerprint: Fingerprint,
    pub language: AnyLanguage,
    lines: Vec<String>,
}

impl Source {
    const LARGEST: usize = 1 << 20;

    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            language: language_of(Path::new(name)),
            path: None,
            class_folder: None,
            fingerprint: Fingerprint::of(text),
            lines: text.lines().map(str::to_owned).collect(),
        }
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

    /// Lines count from 1.
    pub fn line(&self, number: u32) -> &str {
        let index = (number as usize).wrapping_sub(1);
        self.lines.get(index).map_or("", String::as_str)
    }
}

fn language_of(path: &Path) -> AnyLanguage {
    language::of_file(path).unwrap_or(language::USUAL)
}

fn code_in(path: &Path, text: &str) -> Result<String, Message> {
    let code = language_of(path).code_in(path, text)?;
    check_size(code.len(), Source::LARGEST)?;
    Ok(code)
}
