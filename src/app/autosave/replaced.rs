//! The unsaved versions that were replaced last. Each is a numbered draft beside those of the tabs.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::app::kept::AnyCopy;

/// So many of the latest versions are always kept.
const LATEST_KEPT: usize = 20;
/// A program may be hours of work, which a few lines tried in class must not push out. So many
/// older ones are kept too, the longest first.
const OLDER_PROGRAMS_KEPT: usize = 80;

pub struct ReplacedVersion {
    /// Later versions have greater numbers, whatever the computer's clock says.
    pub number: u64,
    pub time: SystemTime,
    pub copy: AnyCopy,
}

#[derive(Default)]
pub struct ReplacedVersions {
    /// The latest version comes first.
    versions: Vec<ReplacedVersion>,
    last_number: u64,
    /// The numbers of versions that have left the list, until their drafts are removed.
    dropped: Vec<u64>,
}

impl ReplacedVersions {
    pub fn numbered_after(last_number: u64) -> Self {
        Self { last_number, ..Self::default() }
    }

    pub fn versions(&self) -> &[ReplacedVersion] {
        &self.versions
    }

    /// Returns the version's number.
    pub fn add(&mut self, copy: AnyCopy) -> u64 {
        self.last_number += 1;
        self.insert(ReplacedVersion { number: self.last_number, time: SystemTime::now(), copy });
        self.last_number
    }

    /// Of two versions that are the same, the later one stays.
    pub fn insert(&mut self, version: ReplacedVersion) {
        self.versions.push(version);
        self.versions.sort_by_key(|version| Reverse(version.number));
        for version in std::mem::take(&mut self.versions) {
            let is_listed = self.versions.iter().any(|later| later.copy == version.copy);
            if is_listed {
                self.dropped.push(version.number);
            } else {
                self.versions.push(version);
            }
        }
        self.drop_older();
    }

    fn drop_older(&mut self) {
        let length = |version: &ReplacedVersion| match &version.copy {
            AnyCopy::Program(copy) => Some(copy.document.code.len()),
            AnyCopy::Board(_) | AnyCopy::Lesson(_) | AnyCopy::Lab(_) => None,
        };
        let mut older = self.versions.split_off(LATEST_KEPT.min(self.versions.len()));
        older.sort_by_key(|version| Reverse(length(version)));
        for (rank, version) in older.into_iter().enumerate() {
            if rank < OLDER_PROGRAMS_KEPT && length(&version).is_some() {
                self.versions.push(version);
            } else {
                self.dropped.push(version.number);
            }
        }
        self.versions.sort_by_key(|version| Reverse(version.number));
    }

    pub fn take(&mut self, number: u64) -> Option<AnyCopy> {
        let index = self.versions.iter().position(|version| version.number == number)?;
        self.dropped.push(number);
        Some(self.versions.remove(index).copy)
    }

    pub fn take_dropped(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.dropped)
    }
}

pub fn path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("replaced-{number}.draft"))
}

/// The numbers of the versions that a folder holds.
pub fn numbers(folder: &Path) -> Vec<u64> {
    let number = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        name.strip_prefix("replaced-")?.strip_suffix(".draft")?.parse::<u32>().ok().map(u64::from)
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(number).collect()
}

/// When a draft was written, or else now.
pub fn time_of(draft: &Path) -> SystemTime {
    let written = fs::metadata(draft).and_then(|file| file.modified());
    written.unwrap_or_else(|_| SystemTime::now())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::kept::WorkingCopy;
    use crate::program::ProgramText;

    #[test]
    fn short_programs_never_push_a_long_one_out() {
        let mut replaced = ReplacedVersions::default();
        let mut add = |code: &str| {
            replaced.add(AnyCopy::Program(WorkingCopy::unsaved(ProgramText::new("", code))))
        };
        let long = add(&"x = 1\n".repeat(38));
        let last = (0..300).map(|count| add(&format!("y = {count}"))).max();
        let numbers = Vec::from_iter(replaced.versions().iter().map(|it| it.number));
        assert_eq!(
            (numbers.len(), numbers.first().copied(), numbers.last()),
            (100, last, Some(&long))
        );
    }
}
