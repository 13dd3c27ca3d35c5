//! The folder in which a program runs. One of a class gets a copy of what it needs, so that it
//! changes nothing for the others, nor for the teacher.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::program::Source;

/// Of the data files that a program does not name, as when it lists its folder, this many small
/// ones are copied.
const MOST_UNNAMED: usize = 100;
const LARGEST_UNNAMED: u64 = 1 << 20;
/// Links may lead round in a circle.
const DEEPEST: usize = 8;

pub struct Workplace {
    /// The program's file, as the program sees it.
    pub file: PathBuf,
    /// It is deleted when this is dropped.
    _scratch: Option<TempDir>,
}

impl Workplace {
    pub fn for_program(source: &Source) -> io::Result<Self> {
        let path = source.path.as_deref().filter(|path| path.parent().is_some_and(Path::is_dir));
        if let (Some(path), None) = (path, &source.class_folder) {
            return Ok(Self { file: path.to_owned(), _scratch: None });
        }
        let scratch = tempfile::tempdir()?;
        // What the program writes just above the class's folder is then deleted too.
        let root = scratch.path().join("class");
        fs::create_dir(&root)?;
        let file = match (path, &source.class_folder) {
            (Some(program), Some(class)) => {
                let text = source.text().to_lowercase();
                Copying { class, program, root: &root, text, copied: HashSet::new() }.run()?
            }
            _ => root.join(&source.name),
        };
        Ok(Self { file, _scratch: Some(scratch) })
    }

    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new("."))
    }
}

struct Copying<'a> {
    class: &'a Path,
    program: &'a Path,
    root: &'a Path,
    /// That of the program and of the modules copied so far, in lower case.
    text: String,
    copied: HashSet<PathBuf>,
}

impl Copying<'_> {
    /// Returns the path of the program's copy.
    fn run(mut self) -> io::Result<PathBuf> {
        // A module that is copied may name further files.
        let mut length = 0;
        let mut unnamed = Vec::new();
        while length < self.text.len() {
            length = self.text.len();
            unnamed.clear();
            self.copy_named(self.class, 0, &mut unnamed)?;
        }
        let own_folder = self.program.parent().unwrap_or(self.class);
        unnamed.sort_by_key(|path| (!path.starts_with(own_folder), path.clone()));
        for path in unnamed.iter().take(MOST_UNNAMED) {
            self.copy(path)?;
        }
        self.copy(self.program)?;
        Ok(self.place_of(self.program))
    }

    fn place_of(&self, path: &Path) -> PathBuf {
        let within = path.strip_prefix(self.class).ok();
        self.root.join(within.or(path.file_name().map(Path::new)).unwrap_or(Path::new("")))
    }

    /// Other students' folders are left out, since the program does not name them.
    fn copy_named(
        &mut self,
        folder: &Path,
        depth: usize,
        unnamed: &mut Vec<PathBuf>,
    ) -> io::Result<()> {
        fs::create_dir_all(self.place_of(folder))?;
        // The program could not list it either.
        let Ok(entries) = fs::read_dir(folder) else { return Ok(()) };
        for path in entries.flatten().map(|entry| entry.path()) {
            let Ok(metadata) = fs::metadata(&path) else { continue };
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_named = stem == "__init__" || has_word(&self.text, &stem);
            if metadata.is_dir() {
                if self.program.starts_with(&path) || (is_named && depth < DEEPEST) {
                    self.copy_named(&path, depth + 1, unnamed)?;
                }
            } else if !metadata.is_file() || self.copied.contains(&path) {
                continue;
            } else if is_named {
                self.copy(&path)?;
                if Source::is_program_file(&path) {
                    let module = Source::read(&path).map(|module| module.text());
                    self.text += &module.unwrap_or_default().to_lowercase();
                }
            } else if !Source::is_program_file(&path) && metadata.len() <= LARGEST_UNNAMED {
                unnamed.push(path);
            }
        }
        Ok(())
    }

    fn copy(&mut self, path: &Path) -> io::Result<()> {
        let is_new = self.copied.insert(path.to_owned());
        // A file that is locked or forbidden must only stop a program that opens it.
        if is_new && fs::File::open(path).is_ok() {
            fs::copy(path, self.place_of(path))?;
        }
        Ok(())
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        let before = &text[..start];
        let after = &text[start + word.len()..];
        !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
    })
}
