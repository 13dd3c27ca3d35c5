//! What a class has handed in: a folder, or the zip that a platform such as Moodle gives.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use zip::ZipArchive;

use super::folder::{ProgramFile, programs_in};
use crate::i18n::Message;
use crate::io::{cannot_open, disk, io_cause};
use crate::message;

pub const MOST_ENTRIES: usize = 10_000;
/// Of all that a zip holds, once it is unpacked.
pub const MOST_MEGABYTES: u64 = 500;

pub struct HandedIn {
    /// The folder or the zip.
    pub path: PathBuf,
    pub programs: Vec<ProgramFile>,
    /// The folder into which a zip is unpacked. It is deleted when this is dropped.
    unpacked: Option<TempDir>,
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

impl HandedIn {
    /// Lists the programs, and runs none.
    pub fn open(path: &Path) -> Result<Self, Message> {
        let is_packed = is_zip(path) && !path.is_dir();
        let unpacked = is_packed.then(|| unpack(path).map_err(cannot_open(path))).transpose()?;
        let programs = programs_in(unpacked.as_ref().map_or(path, TempDir::path), path)?;
        Ok(Self { path: disk::absolute(path), programs, unpacked })
    }

    /// The folder that holds the programs.
    pub fn folder(&self) -> &Path {
        self.unpacked.as_ref().map_or(&self.path, TempDir::path)
    }

    /// Whether the programs' files are only copies, which nobody should save into.
    pub fn is_temporary(&self) -> bool {
        self.unpacked.is_some()
    }
}

/// A path that cannot lead out of its folder, since a name loses its last dots.
fn safe_path(name: &str) -> PathBuf {
    let parts = name.split(['/', '\\']).map(|part| part.trim_end_matches(['.', ' ']));
    parts
        .filter(|part| !part.is_empty())
        .map(|part| part.replace(disk::is_forbidden_in_name, "_"))
        .collect()
}

/// Two entries may have one name, or names that Windows takes for one.
fn create_beside_namesakes(path: &Path) -> io::Result<File> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default();
    let others = (2..).map(|copy: u32| {
        path.with_file_name(format!("{stem} ({copy})")).with_added_extension(extension)
    });
    let free = std::iter::once(path.to_owned()).chain(others).find(|it| !it.exists());
    File::create_new(free.unwrap_or_default())
}

/// A link is written as a plain file.
fn unpack(path: &Path) -> Result<TempDir, Message> {
    let of_io = |error: io::Error| io_cause(&error);
    let damaged = |error: zip::result::ZipError| message!("zip-damaged", cause = error.to_string());
    let mut zip = ZipArchive::new(File::open(path).map_err(of_io)?).map_err(damaged)?;
    if zip.len() > MOST_ENTRIES {
        return Err(message!("zip-too-many", count = zip.len(), most = MOST_ENTRIES));
    }
    let folder = tempfile::tempdir().map_err(of_io)?;
    let mut bytes_left = MOST_MEGABYTES * 1_000_000;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(damaged)?;
        // macOS writes names in UTF-8 without saying so.
        let name = match str::from_utf8(entry.name_raw()) {
            Ok(name) => name.to_owned(),
            Err(_) => entry.name().map_err(damaged)?.into_owned(),
        };
        let place = folder.path().join(safe_path(&name));
        let written = if entry.is_dir() || place == folder.path() {
            fs::create_dir_all(place).map(|()| 0)
        } else {
            // The size that the zip states may be false.
            create_beside_namesakes(&place)
                .and_then(|mut file| io::copy(&mut entry.take(bytes_left + 1), &mut file))
        };
        let written = written
            .map_err(|error| message!("zip-entry", name = name, cause = io_cause(&error)))?;
        bytes_left = bytes_left
            .checked_sub(written)
            .ok_or(message!("zip-too-large", megabytes = MOST_MEGABYTES))?;
    }
    Ok(folder)
}
