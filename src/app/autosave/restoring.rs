//! Reads back what the autosave wrote, as the window opens.

use std::path::{Path, PathBuf};

use super::closed_windows::ClosedWindows;
use super::folder::{Folder, LAB, LAB_MEMORY, attempts_path, draft_path, lessons_path};
use super::replaced::ReplacedVersion;
use super::{draft, replaced};
use crate::app::attempts::Attempts;
use crate::app::kept::WorkingCopy;
use crate::app::lessons::draft::LessonsDraft;
use crate::app::program::LabMemory;
use crate::document::Document;
use crate::i18n::Message;
use crate::io::own_files;
use crate::lab::Lab;
use crate::lesson::PROGRAM;
use crate::message;
use crate::model::ProblemInfo;
use crate::problems::ALL;
use crate::program::ProgramText;
use crate::widgets::Notice;
use crate::worker::{Wake, Worker};

/// What the restoring thread reports, in the order of these variants.
pub enum Restored {
    Board(WorkingCopy<Document>),
    Attempts {
        problem: &'static ProblemInfo,
        attempts: Attempts,
    },
    Program(WorkingCopy<ProgramText>),
    Lab(WorkingCopy<Lab>),
    LabMemory(LabMemory),
    Lessons {
        draft: LessonsDraft,
        /// The other drafts whose lessons `draft` has taken in. They can go once it is written.
        absorbed: Vec<PathBuf>,
    },
    /// Every tab has its board, so the window can be used.
    Ready {
        folder: Folder,
        last_replaced: u64,
    },
    Replaced(ReplacedVersion),
    Finished {
        of_other_windows: Vec<ReplacedVersion>,
        news: News,
    },
}

/// What the user must be told as the window opens.
#[derive(Default)]
pub struct News {
    pub losses: Vec<Message>,
    pub finds: Vec<Message>,
}

impl News {
    /// The status line holds one notice, so this one tells all.
    pub fn into_notice(self) -> Option<Notice> {
        /// More would leave the board no room, so the others are only counted.
        const MOST_LOSSES_TOLD: usize = 3;
        let notice = if self.losses.is_empty() { Notice::news } else { Notice::failed_write };
        let untold = self.losses.len().saturating_sub(MOST_LOSSES_TOLD);
        let others = (untold > 0).then(|| message!("lost-other-files", count = untold));
        let losses = self.losses.into_iter().take(MOST_LOSSES_TOLD).chain(others);
        let all = losses.chain(self.finds);
        let both = |first, second| message!("two-sentences", first = first, second = second);
        all.reduce(both).map(notice)
    }
}

/// Few losses are told in full, so the lessons' come first and those of the settings last.
pub fn start(own: PathBuf, lost_settings: Vec<Message>, wake: Wake) -> Worker<(), Restored> {
    Worker::spawn(wake, move |link| {
        let folder = Folder::claim(&own);
        let path = folder.path.clone();
        let mut news = News::default();
        let closed_windows = ClosedWindows::take_lessons(&own, &path);
        let lessons = lessons(&lessons_path(&path), &mut news);
        for &problem in ALL {
            let title = problem.texts.title.clone();
            let loss = message!("lost-board", problem = title.clone());
            let file = draft_path(&path, problem.name);
            if let Some(copy) = own_files::salvage(&file, loss, draft::parse, &mut news.losses) {
                link.report(Restored::Board(copy));
            }
            let file = attempts_path(&path, problem.name);
            let parse = |text: &str| Attempts::parse(problem, text);
            let loss = message!("lost-all-moves", problem = title);
            if let Some(attempts) = own_files::salvage(&file, loss, parse, &mut news.losses) {
                link.report(Restored::Attempts { problem, attempts });
            }
        }
        let file = draft_path(&path, PROGRAM);
        if let Some(copy) =
            own_files::salvage(&file, message!("lost-program"), draft::parse, &mut news.losses)
        {
            link.report(Restored::Program(copy));
        }
        // The lab looks for its last verdicts as soon as it is back, so these come first.
        let (file, loss) = (draft_path(&path, LAB_MEMORY), message!("lost-lab-memory"));
        if let Some(memory) = own_files::salvage(&file, loss, LabMemory::parse, &mut news.losses) {
            link.report(Restored::LabMemory(memory));
        }
        let file = draft_path(&path, LAB);
        if let Some(copy) =
            own_files::salvage(&file, message!("lost-lab"), draft::parse, &mut news.losses)
        {
            link.report(Restored::Lab(copy));
        }
        link.report(lessons);
        let numbers = replaced::numbers(&path);
        let last_replaced = numbers.iter().copied().max().unwrap_or(0);
        link.report(Restored::Ready { folder, last_replaced });
        for number in numbers {
            let file = replaced::path(&path, number);
            let time = replaced::time_of(&file);
            let loss = message!("lost-replaced-board");
            if let Some(copy) = own_files::salvage(&file, loss, draft::parse_any, &mut news.losses)
            {
                link.report(Restored::Replaced(ReplacedVersion { number, time, copy }));
            }
        }
        news.losses.extend(lost_settings);
        let of_other_windows = closed_windows.boards(&mut news.finds);
        link.report(Restored::Finished { of_other_windows, news });
    })
}

/// An earlier release set a whole draft aside for one scene, so those copies are read too.
fn lessons(path: &Path, news: &mut News) -> Restored {
    let mut draft =
        own_files::salvage(path, message!("lost-lessons"), LessonsDraft::parse, &mut news.losses)
            .unwrap_or(LessonsDraft::EMPTY);
    let mut absorbed = Vec::new();
    let mut count = 0;
    for copy in own_files::unread_copies(path) {
        if let Some(salvage) = own_files::peek(&copy, LessonsDraft::parse) {
            news.losses.extend(salvage.keep_original(&copy));
            count += draft.absorb(salvage.value);
            absorbed.push(copy);
        }
    }
    if count > 0 {
        news.finds.push(message!("lessons-recovered", count = count));
    }
    Restored::Lessons { draft, absorbed }
}
