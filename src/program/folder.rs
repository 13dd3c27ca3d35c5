//! Finds what a class has handed in: its programs, and whatever else stands for a student's work.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::language::AnyLanguage;
use super::{Source, language};
use crate::i18n::{Message, joined};
use crate::io::{cannot_open, io_cause};
use crate::message;

/// Platforms give each student a folder of their own, so folders are looked into this far down.
const DEEPEST: usize = 2;
const MOST_PROGRAMS: usize = 500;

const ARCHIVES: [&str; 5] = ["zip", "7z", "rar", "tar", "tgz"];
const OTHER_LANGUAGES: [&str; 7] = ["c", "cpp", "java", "js", "rs", "hs", "sb3"];
const DOCUMENTS_AND_PICTURES: [&str; 12] =
    ["pdf", "doc", "docx", "odt", "rtf", "pages", "html", "png", "jpg", "jpeg", "heic", "webp"];

/// A file or a folder that has a row in the table.
#[derive(Clone, Debug, PartialEq)]
pub struct ProgramFile {
    /// The path from the class's folder.
    pub name: String,
    /// What the row is called: that path, or the student's name if a platform has given one.
    pub title: String,
    pub path: PathBuf,
    /// The class's folder, or `None` for a file that is checked alone.
    pub class_folder: Option<PathBuf>,
    /// Why the file cannot be checked, if it is no program.
    pub obstacle: Option<Message>,
}

impl ProgramFile {
    pub fn alone(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            title: name.clone(),
            name,
            path: path.to_owned(),
            class_folder: None,
            obstacle: None,
        }
    }

    pub fn is_program(&self) -> bool {
        self.obstacle.is_none()
    }

    pub fn read(&self) -> Result<Source, Message> {
        match &self.obstacle {
            Some(obstacle) => Err(obstacle.clone()),
            None => Ok(Source::read(&self.path)?.in_class(self.class_folder.as_deref())),
        }
    }
}

/// Drops capitals and accents, so that Éloïse comes between Elias and emma.
fn folded(name: &str) -> String {
    name.to_lowercase().nfd().filter(|&letter| !is_combining_mark(letter)).collect()
}

/// The student's name and the rest of the path, if Moodle has made it. It writes
/// `Name_123456_assignsubmission_file` before each student's files.
fn split_at_moodle_suffix(path: &str) -> Option<[&str; 2]> {
    let (before, after) = path.split_once("_assignsubmission_")?;
    let (student, _identifier) = before.rsplit('/').next()?.rsplit_once('_')?;
    let rest = after.trim_start_matches(char::is_alphabetic).trim_start_matches(['_', '/']);
    Some([student, rest])
}

/// A student who has several rows has the file's name in each.
fn name_students(rows: &mut [ProgramFile]) {
    let student_of = |row: &ProgramFile| Some(split_at_moodle_suffix(&row.name)?[0].to_owned());
    let students = Vec::from_iter(rows.iter().filter_map(student_of));
    for row in rows {
        let title = match split_at_moodle_suffix(&row.name) {
            Some([student, _]) if students.iter().filter(|it| *it == student).count() == 1 => {
                student.to_owned()
            }
            Some([student, rest]) => format!("{student}/{rest}"),
            None => row.name.clone(),
        };
        // macOS keeps an accent apart from its letter.
        row.title = title.nfc().collect();
    }
}

/// The rows of a class's table, by name. `origin` is what the user has opened: the folder, or its
/// zip.
pub fn programs_in(folder: &Path, origin: &Path) -> Result<Vec<ProgramFile>, Message> {
    let mut rows = FolderWalk { class: folder }.rows_of(folder, 0)?;
    rows.sort_by_cached_key(|row| (folded(&row.name), row.name.clone()));
    name_students(&mut rows);
    let name = origin.display().to_string();
    match rows.iter().filter(|row| row.is_program()).count() {
        0 => Err(message!("folder-empty", folder = name)),
        1..=MOST_PROGRAMS => Ok(rows),
        count => {
            Err(message!("folder-too-many", folder = name, count = count, most = MOST_PROGRAMS))
        }
    }
}

struct FolderWalk<'a> {
    class: &'a Path,
}

impl FolderWalk<'_> {
    fn row(&self, path: PathBuf, obstacle: Option<Message>) -> ProgramFile {
        let parts = path.strip_prefix(self.class).unwrap_or(&path).iter();
        let name = joined(parts.map(|part| part.to_string_lossy()), "/");
        ProgramFile {
            title: name.clone(),
            name,
            path,
            class_folder: Some(self.class.to_owned()),
            obstacle,
        }
    }

    fn rows_of(&self, folder: &Path, depth: usize) -> Result<Vec<ProgramFile>, Message> {
        let mut rows = Vec::new();
        // Each of these may be all that a student has handed in, or may only go with a program.
        let mut doubtful = Vec::new();
        for path in visible_entries(folder)? {
            if is_folder(&path) {
                if is_environment(folder) {
                    continue;
                }
                if depth == DEEPEST {
                    doubtful.push(self.row(path, Some(message!("folder-too-deep"))));
                    continue;
                }
                match self.rows_of(&path, depth + 1) {
                    Ok(inner) if inner.iter().any(ProgramFile::is_program) => rows.extend(inner),
                    Ok(_) if is_environment(&path) => {}
                    Ok(inner) if inner.is_empty() => {
                        doubtful.push(self.row(path, Some(message!("folder-no-program"))));
                    }
                    Ok(inner) => doubtful.extend(inner),
                    Err(cause) => rows.push(self.row(path, Some(cause))),
                }
            } else if language::of_file(&path).is_some() {
                rows.push(self.row(path, None));
            } else if has_extension(&path, &DOCUMENTS_AND_PICTURES) {
                doubtful.push(self.row(path, Some(message!("folder-document"))));
            } else if let Some(obstacle) = obstacle_of_work(&path) {
                rows.push(self.row(path, Some(obstacle)));
            }
        }
        // Several programs may be those of a group, and a document beside them another student's.
        let programs = Vec::from_iter(rows.iter().filter(|row| row.is_program()));
        let is_of_one_student =
            depth > 0 && matches!(programs[..], [only] if only.path.parent() == Some(folder));
        if !is_of_one_student && !doubtful.is_empty() {
            let sources = programs.iter().filter_map(|program| program.read().ok());
            let code = String::from_iter(sources.map(|source| source.text()));
            rows.extend(doubtful.into_iter().filter(|row| !is_data_of(&code, &row.path, folder)));
        }
        Ok(rows)
    }
}

fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| cannot_open(folder)(io_cause(&error)))?;
    let is_visible = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_cache = language::ALL.iter().any(|it| it.files().caches.contains(&&*name));
        !name.starts_with(['.', '~']) && !is_cache && name != "__MACOSX"
    };
    Ok(entries.into_iter().filter(is_visible).map(|entry| entry.path()).collect())
}

/// What cannot be looked at, and has no extension, is taken for a folder that cannot be listed.
fn is_folder(path: &Path) -> bool {
    fs::metadata(path).map_or(path.extension().is_none(), |metadata| metadata.is_dir())
}

/// An environment's subfolders hold tools. A student's programs may lie beside them.
fn is_environment(folder: &Path) -> bool {
    let mut markers = language::ALL.iter().flat_map(|it| it.files().environment_markers);
    markers.any(|marker| folder.join(marker).exists())
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let found = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| found.eq_ignore_ascii_case(extension))
}

/// Why a file that looks like a student's work cannot be checked, or `None` for a file of data.
fn obstacle_of_work(path: &Path) -> Option<Message> {
    // A .tar.gz is an archive, and any other .gz is a single file.
    if has_extension(path, &ARCHIVES) || has_extension(&path.with_extension(""), &["tar"]) {
        Some(message!("folder-archive"))
    } else if has_extension(path, &OTHER_LANGUAGES) {
        Some(message!("folder-other-language"))
    } else {
        let language = language::ALL.into_iter().find(|&it| defines_a_function(path, it))?;
        let extension = language.files().extensions[0];
        Some(message!("folder-misnamed", language = language.name(), extension = extension))
    }
}

fn defines_a_function(path: &Path, language: AnyLanguage) -> bool {
    const ENOUGH_BYTES: u64 = 64 << 10;
    let mut start = Vec::new();
    let read = |file: fs::File| file.take(ENOUGH_BYTES).read_to_end(&mut start);
    // Opening a named pipe would wait for ever.
    if !path.is_file() || fs::File::open(path).and_then(read).is_err() {
        return false;
    }
    let is_definition = |line: &str| {
        line.trim_start().starts_with(language.files().definition) && line.contains('(')
    };
    String::from_utf8_lossy(&start).trim_start_matches('\u{feff}').lines().any(is_definition)
}

/// Whether the code has, as a part of a path, the name of the entry of `folder` that leads there.
fn is_data_of(code: &str, path: &Path, folder: &Path) -> bool {
    const AROUND_A_PART: [char; 4] = ['"', '\'', '/', '\\'];
    let entry = path.strip_prefix(folder).ok().and_then(|within| within.iter().next());
    let name = entry.unwrap_or_default().to_string_lossy();
    code.match_indices(&*name).any(|(start, _)| {
        code[..start].ends_with(AROUND_A_PART)
            && code[start + name.len()..].starts_with(AROUND_A_PART)
    })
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
        let programs = programs_in(&padded, &padded).unwrap();
        assert!(programs.iter().map(|program| &program.name).eq(["a.py", &long_name]));
    }
}
