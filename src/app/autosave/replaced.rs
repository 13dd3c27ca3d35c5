//! The unsaved boards that were replaced last. Each is a numbered draft beside those of the tabs.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::app::kept::WorkingCopy;

const MOST_KEPT: usize = 20;

pub struct ReplacedBoard {
    /// Later boards have greater numbers, whatever the computer's clock says.
    pub number: u64,
    pub time: SystemTime,
    pub copy: WorkingCopy,
}

#[derive(Default)]
pub struct ReplacedBoards {
    /// The latest first.
    boards: Vec<ReplacedBoard>,
    last_number: u64,
    /// The numbers of boards that have left the list, until their drafts are removed.
    dropped: Vec<u64>,
}

impl ReplacedBoards {
    pub fn numbered_after(last_number: u64) -> Self {
        Self { last_number, ..Self::default() }
    }

    pub fn boards(&self) -> &[ReplacedBoard] {
        &self.boards
    }

    /// Returns the board's number.
    pub fn add(&mut self, copy: WorkingCopy) -> u64 {
        self.last_number += 1;
        self.insert(ReplacedBoard { number: self.last_number, time: SystemTime::now(), copy });
        self.last_number
    }

    /// Of two boards that are the same, the later one stays.
    pub fn insert(&mut self, board: ReplacedBoard) {
        self.boards.push(board);
        self.boards.sort_by_key(|board| std::cmp::Reverse(board.number));
        for board in std::mem::take(&mut self.boards) {
            let is_listed = self.boards.iter().any(|later| later.copy == board.copy);
            if is_listed || self.boards.len() == MOST_KEPT {
                self.dropped.push(board.number);
            } else {
                self.boards.push(board);
            }
        }
    }

    pub fn take(&mut self, number: u64) -> Option<WorkingCopy> {
        let index = self.boards.iter().position(|board| board.number == number)?;
        self.dropped.push(number);
        Some(self.boards.remove(index).copy)
    }

    pub fn take_dropped(&mut self) -> Vec<u64> {
        std::mem::take(&mut self.dropped)
    }
}

pub fn path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("replaced-{number}.draft"))
}

/// The numbers of the boards that a folder holds.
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
