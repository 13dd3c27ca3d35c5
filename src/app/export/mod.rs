//! The export dialog: what to print, with a preview that follows every choice.

mod form;
mod preview;

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use egui::{Id, Modal, Rect, Sense, Ui, vec2};

use self::preview::Preview;
use super::AppContext;
use super::kept::file_name;
use super::settings::Settings;
use super::tab::AnyTab;
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::export::worksheet::{Choices, Handout, Part};
use crate::export::{Format, Print};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{AlgorithmInfo, Difficulty, Recipe};
use crate::scene::Ink;
use crate::search::Goal;
use crate::watch::{Dialect, TreeStyle};
use crate::widgets::tokens::{size, space};
use crate::widgets::{Action, Icon, UiExt, panel};
use crate::worker::Wake;
use crate::worker::task::{Task, write_file};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Worksheet,
    Board,
    Tree,
}

/// What a tab can export, and the choices that the dialog starts from.
pub struct Offer {
    pub subject: Subject,
    pub title: String,
    /// A program has none.
    pub algorithms: Vec<AlgorithmInfo>,
    pub algorithm: Option<AlgorithmInfo>,
    pub goal: Goal,
    pub has_goal: bool,
    pub dialect: Dialect,
    pub style: Option<TreeStyle>,
    /// Whether Watch is in sight, and past its first step.
    pub has_watched: bool,
    pub code: Option<OwnCode>,
}

/// A program's lines, among which the user picks those to complete.
#[derive(PartialEq)]
pub struct OwnCode {
    pub lines: Vec<String>,
    pub usual_gaps: BTreeSet<usize>,
}

/// All that the pages depend on, besides the tab.
#[derive(Clone, Debug, PartialEq)]
pub struct Export {
    pub subject: Subject,
    pub print: Print,
    pub algorithm: Option<AlgorithmInfo>,
    pub goal: Goal,
    pub style: Option<TreeStyle>,
    /// Whether a tree stops at the step that Watch shows.
    pub is_as_watched: bool,
    pub choices: Choices,
    /// The indices of a program's lines to complete.
    pub gaps: BTreeSet<usize>,
}

/// Makes the pages, as they were when the user asked.
pub type Pages = Box<dyn FnOnce(CancelCheck) -> Result<Handout, Error> + Send>;

pub struct ExportDialog {
    pub is_open: bool,
    /// The name of the problem that the dialog was opened for.
    problem: &'static str,
    offer: Offer,
    export: Export,
    has_separate_key: bool,
    preview: Preview,
    /// The dialog's last state for each other problem. An answer key that is saved later must match
    /// its sheet, so no seed is forgotten.
    earlier: HashMap<&'static str, Earlier>,
}

/// How the dialog was left for one problem.
struct Earlier {
    offer: Offer,
    export: Export,
}

impl Earlier {
    /// Restores the user's earlier choices, except where the tab's offer has changed.
    fn resume(self, offer: &Offer, export: &mut Export) {
        if self.offer.code != offer.code {
            return;
        }
        export.choices = self.export.choices;
        export.gaps = self.export.gaps;
        if self.offer.dialect != offer.dialect {
            export.choices.dialect = offer.dialect;
        }
        if self.offer.title == offer.title {
            export.print.title = self.export.print.title;
        }
        if self.offer.algorithm == offer.algorithm && self.offer.goal == offer.goal {
            export.algorithm = self.export.algorithm;
            export.goal = self.export.goal;
        }
    }
}

/// What the user has asked to save.
pub struct Saving {
    pub pages: Pages,
    pub format: Format,
    pub part: Part,
    /// The end of the suggested file name.
    pub suffix: Option<Message>,
}

impl ExportDialog {
    /// Keeps the choices of the `last` dialog where they still apply.
    pub fn open(
        last: Option<Self>,
        tab: &dyn AnyTab,
        settings: &Settings,
        localizer: Localizer,
        app: &AppContext,
    ) -> Self {
        let offer = tab.offer_to_export(localizer, app);
        let mut export = Export {
            subject: offer.subject,
            print: Print {
                title: offer.title.clone(),
                format: Format::Pdf,
                paper: settings.paper,
                is_black_and_white: settings.prints_black_and_white,
                localizer,
            },
            algorithm: offer.algorithm.clone(),
            goal: offer.goal,
            style: offer.style,
            is_as_watched: false,
            gaps: offer.code.iter().flat_map(|code| code.usual_gaps.clone()).collect(),
            choices: Choices {
                exercises: None,
                calls: None,
                dialect: offer.dialect,
                has_variants: false,
                is_double_sided: false,
                seed: Recipe::any_seed(),
                difficulty: Difficulty::Medium,
                puzzles: None,
            },
        };
        let has_separate_key = settings.has_separate_key;
        let mut earlier = HashMap::new();
        if let Some(last) = last {
            export.subject = last.export.subject;
            export.print.format = last.export.print.format;
            earlier = last.earlier;
            earlier.insert(last.problem, Earlier { offer: last.offer, export: last.export });
        }
        let problem = tab.name();
        if let Some(earlier) = earlier.remove(problem) {
            earlier.resume(&offer, &mut export);
        }
        let preview = Preview::default();
        Self { is_open: true, problem, offer, export, has_separate_key, preview, earlier }
    }

    /// Stores the printing choices, so that an answer key never slips back into the students' file.
    pub fn note_habits(&self, settings: &mut Settings) {
        settings.paper = self.export.print.paper;
        settings.prints_black_and_white = self.export.print.is_black_and_white;
        settings.has_separate_key = self.has_separate_key;
    }

    pub fn close(&mut self) {
        self.is_open = false;
        self.preview = Preview::default();
    }

    pub fn is_busy(&self) -> bool {
        self.is_open && self.preview.is_busy()
    }

    pub fn show(&mut self, ui: &Ui, tab: &dyn AnyTab, app: &AppContext) -> Option<Saving> {
        // Another tab can come in front while the user is asked where to save.
        if tab.name() != self.problem {
            self.close();
            return None;
        }
        const FORM_WIDTH: f32 = 340.0;
        const FOOT_HEIGHT: f32 = size::LARGE_CONTROL + space::GAP;
        const WIDEST: f32 = 1180.0;
        // The status line stays in sight under the dialog.
        let window = ui.ctx().content_rect().size();
        let size = vec2((window.x - 60.0).min(WIDEST), window.y - 104.0).max(vec2(400.0, 200.0));
        let frame = ui.card().inner_margin(space::PADDING);
        let modal = Modal::new(Id::unique("export")).frame(frame).show(ui.ctx(), |ui| {
            let (room, _) = ui.allocate_exact_size(size, Sense::hover());
            let (left, right) = room.split_left_right_at_x(room.left() + FORM_WIDTH);
            let (form, foot) = left.split_top_bottom_at_y(left.bottom() - FOOT_HEIGHT);
            self.form(&mut panel::region(ui, "form", form));
            let part = self.foot(ui, foot.with_min_y(foot.top() + space::GAP));
            self.preview.follow(&self.export, ui, || tab.pages_to_export(&self.export, app));
            let right = right.with_min_x(right.left() + space::PADDING);
            if self.preview.show(&mut panel::region(ui, "preview", right)) {
                self.close();
            }
            part
        });
        // A stray click outside the dialog must not lose its choices, so only Escape closes it.
        if modal.should_close() && !modal.backdrop_response.clicked() {
            self.close();
        }
        let part = modal.inner?;
        let suffix = match (self.export.subject, part) {
            (Subject::Board, _) => None,
            (Subject::Tree, _) => Some(message!("export-suffix-tree")),
            (Subject::Worksheet, Part::Key) => Some(message!("export-suffix-key")),
            (Subject::Worksheet, _) => Some(message!("export-suffix-sheet")),
        };
        let pages = tab.pages_to_export(&self.export, app);
        Some(Saving { pages, format: self.export.print.format, part, suffix })
    }

    /// Returns the part that the user has asked to save.
    fn foot(&mut self, ui: &mut Ui, room: Rect) -> Option<Part> {
        let obstacle = self.preview.obstacle();
        let action = |name: Message| Action::new(Icon::Save, name).blocked_by(obstacle.clone());
        if !(self.has_separate_key && self.export.subject == Subject::Worksheet) {
            let ui = &mut panel::region(ui, "save", room);
            return action(message!("export-save")).main(ui, Ink::Path).then_some(Part::Both);
        }
        let (left, right) = room.split_left_right_at_fraction(0.5);
        let left = &mut panel::region(ui, "save", left.with_max_x(left.right() - space::SNUG));
        let saves_sheet = action(message!("export-save-sheet")).main(left, Ink::Path);
        let key = action(message!("export-save-key"));
        let saves_key = key.wide(&mut panel::region(ui, "save key", right), right.size());
        saves_sheet.then_some(Part::Sheet).or(saves_key.then_some(Part::Key))
    }
}

impl Saving {
    /// The task gives the path back once the file is written.
    pub fn start(self, path: PathBuf, wake: Wake) -> Task<PathBuf> {
        Task::start(message!("task-exporting", file = file_name(&path)), wake, move |progress| {
            let pages = (self.pages)(&|| progress.check_cancelled())?.into_pages(self.part);
            write_file(&path, &self.format.encode(&pages)?, progress)?;
            Ok(path)
        })
    }
}
