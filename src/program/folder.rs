//! Finds the programs of a class in its folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Source;
use crate::i18n::{Message, joined};
use crate::io::{cannot_open, io_cause};
use crate::message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramFile {
    /// Its path from the folder.
    pub name: String,
    pub path: PathBuf,
}

impl ProgramFile {
    fn within(folder: &Path, path: PathBuf) -> Self {
        let parts = path.strip_prefix(folder).unwrap_or(&path).iter();
        Self { name: joined(parts.map(|part| part.to_string_lossy()), "/"), path }
    }
}

/// With no capitals and no accents, so that Éloïse comes between Elias and emma.
fn folded(name: &str) -> String {
    name.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// The programs of a folder, by name. Platforms give each student a folder of their own, so those
/// are looked into too.
pub fn programs_in(folder: &Path) -> Result<Vec<ProgramFile>, Message> {
    const DEEPEST: usize = 2;
    const MOST: usize = 500;
    let mut programs = Vec::new();
    let mut waiting = vec![folder.to_owned()];
    while let Some(current) = waiting.pop() {
        let entries = match fs::read_dir(&current).and_then(Iterator::collect::<io::Result<Vec<_>>>)
        {
            Ok(entries) => entries,
            Err(error) if current == folder => return Err(cannot_open(folder)(io_cause(&error))),
            // It gets a row, which says that it cannot be opened, and the others still run.
            Err(_) => {
                programs.push(ProgramFile::within(folder, current));
                continue;
            }
        };
        for entry in entries {
            let path = entry.path();
            if entry.file_name().to_string_lossy().starts_with('.') {
                continue;
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let is_environment = path.join("pyvenv.cfg").exists();
                let depth = path.iter().count() - folder.iter().count();
                if depth <= DEEPEST && !is_environment {
                    waiting.push(path);
                }
            } else if Source::is_python_file(&path) {
                programs.push(ProgramFile::within(folder, path));
            }
        }
    }
    programs.sort_by_cached_key(|program| (folded(&program.name), program.name.clone()));
    let name = folder.display().to_string();
    match programs.len() {
        0 => Err(message!("folder-empty", folder = name)),
        1..=MOST => Ok(programs),
        count => Err(message!("folder-too-many", folder = name, count = count, most = MOST)),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// Permissions do not stop root, so this folder cannot be listed because its path is too long.
    #[test]
    fn a_folder_that_cannot_be_listed_gets_a_row_and_spoils_no_other() {
        let root = tempfile::tempdir().unwrap();
        let long_name = "x".repeat(200);
        fs::create_dir(root.path().join(&long_name)).unwrap();
        fs::write(root.path().join("a.py"), "").unwrap();
        let padding = libc::PATH_MAX as usize - root.path().as_os_str().len() - 100;
        let padded = root.path().join("./".repeat(padding / 2));
        let programs = programs_in(&padded).unwrap();
        assert!(programs.iter().map(|program| &program.name).eq(["a.py", &long_name]));
    }
}
