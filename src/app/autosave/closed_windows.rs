//! The work that other windows have left in their folders.
//!
//! Their lessons move to this window, whose list has room for all. Their boards are only offered,
//! since a tab holds one board: they stay where they are, for the next second window.

use std::cmp::Reverse;
use std::fs;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::folder::{Folder, LAB, attempts_path, draft_path, lessons_path};
use super::replaced::ReplacedVersion;
use super::{draft, replaced};
use crate::app::attempts::Attempts;
use crate::app::kept::{AnyCopy, Content, WorkingCopy};
use crate::app::lessons::draft::LessonsDraft;
use crate::document::Document;
use crate::i18n::Message;
use crate::io::own_files;
use crate::lesson::PROGRAM;
use crate::message;
use crate::model::{Board, ProblemInfo};
use crate::problems::ALL;
use crate::problems::editor::editor_of;

/// A folder has this file once the user has been told of its boards, until it is used again.
const ANNOUNCED: &str = "announced";

pub struct ClosedWindows {
    folders: Vec<PathBuf>,
}

impl ClosedWindows {
    /// Moves the closed windows' lessons among the drafts that `ours` has yet to read. A move is
    /// one step on the disk, so neither a crash nor a window that opens meanwhile can lose them.
    pub fn take_lessons(own: &Path, ours: &Path) -> Self {
        fs::remove_file(ours.join(ANNOUNCED)).ok();
        let mut folders = Vec::new();
        for theirs in Folder::of_closed_windows(own).iter().filter(|it| it.path != ours) {
            let path = lessons_path(&theirs.path);
            for file in own_files::unread_copies(&path).into_iter().chain([path]) {
                if own_files::peek(&file, LessonsDraft::parse).is_some() {
                    // A draft that cannot be moved is still there at the next start.
                    own_files::move_among_unread(&file, &lessons_path(ours)).ok();
                }
            }
            folders.push(theirs.path.clone());
        }
        Self { folders }
    }

    /// The boards that hold unsaved work, the latest first, each numbered by its index. They are
    /// announced in `news` only once.
    pub fn boards(&self, news: &mut Vec<Message>) -> Vec<ReplacedVersion> {
        let mut boards = Vec::new();
        let mut unannounced = 0;
        for folder in &self.folders {
            let of_tabs = ALL.iter().flat_map(|problem| boards_of_tab(problem, folder));
            let others =
                [unsaved(folder, PROGRAM, AnyCopy::Program), unsaved(folder, LAB, AnyCopy::Lab)];
            let left = Vec::from_iter(
                of_tabs.chain(others.into_iter().flatten()).chain(replaced_versions(folder)),
            );
            if !folder.join(ANNOUNCED).exists() {
                unannounced += left.len();
                File::create(folder.join(ANNOUNCED)).ok();
            }
            boards.extend(left);
        }
        if unannounced > 0 {
            news.push(message!("other-window-boards", count = unannounced));
        }
        boards.sort_by_key(|board| Reverse(board.time));
        for (number, board) in (0..).zip(&mut boards) {
            board.number = number;
        }
        boards
    }
}

fn listed(copy: AnyCopy, file: &Path) -> ReplacedVersion {
    ReplacedVersion { number: 0, time: replaced::time_of(file), copy }
}

/// The tab's own board and those that were played on, each with its moves.
fn boards_of_tab(problem: &ProblemInfo, folder: &Path) -> Vec<ReplacedVersion> {
    let draft_path = draft_path(folder, problem.name);
    let attempts_path = attempts_path(folder, problem.name);
    let attempts = own_files::peek(&attempts_path, |text| Attempts::parse(problem, text));
    let attempts = attempts.map_or_else(|| Attempts::new(editor_of(problem).play), |it| it.value);
    let in_tab = own_files::peek(&draft_path, draft::parse::<Document>);
    let in_tab = in_tab.as_ref().map(|salvage| &salvage.value).filter(|it| it.problem() == problem);
    let is_in_tab = |board: &Board| in_tab.is_some_and(|copy| copy.document.board == *board);
    let others = attempts.boards().filter(|board| !is_in_tab(board));
    let others = others.map(|board| WorkingCopy::untitled(Document::of(board.clone())));

    let mut boards = Vec::new();
    for mut copy in in_tab.cloned().into_iter().chain(others) {
        let moves = attempts.moves(&copy.document.board);
        if moves.is_some() && moves != copy.document.played {
            copy.document.played = moves;
            boards.push(listed(AnyCopy::Board(copy), &attempts_path));
        } else if copy.is_unsaved {
            boards.push(listed(AnyCopy::Board(copy), &draft_path));
        }
    }
    boards
}

fn unsaved<T: Content>(
    folder: &Path,
    name: &str,
    wrap: fn(WorkingCopy<T>) -> AnyCopy,
) -> Option<ReplacedVersion> {
    let path = draft_path(folder, name);
    let copy = own_files::peek(&path, draft::parse)?.value;
    copy.is_unsaved.then(|| listed(wrap(copy), &path))
}

fn replaced_versions(folder: &Path) -> impl Iterator<Item = ReplacedVersion> {
    replaced::numbers(folder).into_iter().filter_map(|number| {
        let path = replaced::path(folder, number);
        Some(listed(own_files::peek(&path, draft::parse_any)?.value, &path))
    })
}
