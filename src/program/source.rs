//! The text of a program as it is run. What is shown of a run is what was run, whatever happens to
//! its file or in the editor meanwhile.

use std::path::{Path, PathBuf};

use super::ProgramText;
use super::language::AnyLanguage;
use crate::document::{Fingerprint, Inspection};
use crate::i18n::Message;
use crate::io::{cannot_open, disk};
use crate::message;

#[derive(Clone)]
pub struct Source {
    pub written: ProgramText,
    /// The path of the file, if it has one.
    pub path: Option<PathBuf>,
    /// The folder of the class that handed the program in, if any. The program then runs in a copy
    /// of what it needs.
    pub class_folder: Option<PathBuf>,
    /// That of the file, if the program was read from it, or else that of the code.
    pub fingerprint: Fingerprint,
    pub language: AnyLanguage,
    lines: Vec<String>,
}

impl Source {
    pub fn new(name: &str, code: &str) -> Self {
        Self::of(ProgramText::new(name, code), None)
    }

    pub fn of(written: ProgramText, path: Option<&Path>) -> Self {
        Self {
            // The program runs in another working folder.
            path: path.map(disk::absolute),
            class_folder: None,
            fingerprint: Fingerprint::of(&written.code),
            language: written.language(),
            lines: written.code.lines().map(str::to_owned).collect(),
            written,
        }
    }

    pub fn read(path: &Path) -> Result<Self, Message> {
        let Inspection { fingerprint, contents } = ProgramText::inspect(path);
        let written = contents.map_err(cannot_open(path))?;
        if written.code.trim().is_empty() {
            return Err(cannot_open(path)(message!("error-empty")));
        }
        Ok(Self { fingerprint, ..Self::of(written, Some(path)) })
    }

    #[must_use]
    pub fn in_class(self, folder: Option<&Path>) -> Self {
        Self { class_folder: folder.map(disk::absolute), ..self }
    }

    /// The same program, which runs in a copy of its folder even if no class has handed it in.
    #[must_use]
    pub fn in_scratch_folder(self) -> Self {
        let own_folder = self.path.as_deref().and_then(Path::parent).map(Path::to_owned);
        Self { class_folder: self.class_folder.or(own_folder), ..self }
    }

    /// The name of the file.
    pub fn name(&self) -> &str {
        &self.written.name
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
