//! The folder in which a program runs. A class's program gets a copy of what it needs, so that it
//! changes nothing for the others, nor for the teacher.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::program::{Source, language};

/// Of the data files that a program does not name, as when it lists its folder, this many small
/// ones are copied.
const MOST_UNNAMED: usize = 100;
const LARGEST_UNNAMED: u64 = 1 << 20;
/// Links may lead round in a circle.
const DEEPEST: usize = 8;

pub struct Workplace {
    /// The program's file, as the program sees it.
    pub file: PathBuf,
    /// The temporary folder, which is deleted when this is dropped.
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
            (Some(program), Some(class)) => Needs::of(source, program, class).copy_to(&root)?,
            _ => root.join(source.name()),
        };
        Ok(Self { file, _scratch: Some(scratch) })
    }

    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(Path::new("."))
    }
}

/// The files of its class's folder that a program names: its modules and its data.
pub fn files_named_by(source: &Source) -> BTreeSet<PathBuf> {
    match (&source.path, &source.class_folder) {
        (Some(program), Some(class)) => Needs::of(source, program, class).named,
        _ => BTreeSet::new(),
    }
}

/// What a program needs of its class's folder.
struct Needs<'a> {
    class: &'a Path,
    program: &'a Path,
    /// The text of the program and of its modules, in lower case.
    text: String,
    implicit: &'static [&'static str],
    folders: Vec<PathBuf>,
    named: BTreeSet<PathBuf>,
    unnamed: Vec<PathBuf>,
}

impl<'a> Needs<'a> {
    fn of(source: &Source, program: &'a Path, class: &'a Path) -> Self {
        let mut needs = Self {
            class,
            program,
            text: source.text().to_lowercase(),
            implicit: source.language.files().implicit,
            folders: Vec::new(),
            named: BTreeSet::new(),
            unnamed: Vec::new(),
        };
        // A module that is found may name further files.
        let mut length = 0;
        while length < needs.text.len() {
            length = needs.text.len();
            needs.folders.clear();
            needs.unnamed.clear();
            needs.look_into(class, 0);
        }
        let own_folder = program.parent().unwrap_or(class);
        needs.unnamed.sort_by_key(|path| (!path.starts_with(own_folder), path.clone()));
        needs.unnamed.truncate(MOST_UNNAMED);
        needs
    }

    /// Other students' folders are left out, since the program does not name them.
    fn look_into(&mut self, folder: &Path, depth: usize) {
        self.folders.push(folder.to_owned());
        // The program could not list it either.
        let Ok(entries) = fs::read_dir(folder) else { return };
        for path in entries.flatten().map(|entry| entry.path()) {
            let Ok(metadata) = fs::metadata(&path) else { continue };
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_named = self.implicit.contains(&&*stem) || has_word(&self.text, &stem);
            if metadata.is_dir() {
                if self.program.starts_with(&path) || (is_named && depth < DEEPEST) {
                    self.look_into(&path, depth + 1);
                }
            } else if !metadata.is_file() || path == self.program || self.named.contains(&path) {
                continue;
            } else if is_named {
                if language::of_file(&path).is_some() {
                    let module = Source::read(&path).map(|module| module.text());
                    self.text += &module.unwrap_or_default().to_lowercase();
                }
                self.named.insert(path);
            } else if language::of_file(&path).is_none() && metadata.len() <= LARGEST_UNNAMED {
                self.unnamed.push(path);
            }
        }
    }

    /// Returns the path of the program's copy.
    fn copy_to(&self, root: &Path) -> io::Result<PathBuf> {
        let place_of = |path: &Path| {
            let within = path.strip_prefix(self.class).ok();
            root.join(within.or(path.file_name().map(Path::new)).unwrap_or(Path::new("")))
        };
        for folder in &self.folders {
            fs::create_dir_all(place_of(folder))?;
        }
        let others = self.named.iter().chain(&self.unnamed).map(PathBuf::as_path);
        for path in others.chain([self.program]) {
            // A file that is locked or forbidden must only stop a program that opens it.
            if fs::File::open(path).is_ok() {
                fs::copy(path, place_of(path))?;
            }
        }
        Ok(place_of(self.program))
    }
}

fn has_word(text: &str, word: &str) -> bool {
    text.match_indices(word).any(|(start, _)| {
        let before = &text[..start];
        let after = &text[start + word.len()..];
        !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric)
    })
}
