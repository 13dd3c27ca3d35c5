//! Compare, for programs: the trees of two runs side by side, and their calls as n grows.

mod growth;

use std::sync::Arc;

use egui::{Rect, Ui, vec2};

use self::growth::Growth;
use super::work::{JudgedRun, Work};
use crate::app::AppContext;
use crate::app::views::watch::{Blame, Extent, ProgramWatch, WatchSettings};
use crate::compare::Page;
use crate::error::Error;
use crate::i18n::{Language, Message, shortened};
use crate::message;
use crate::program::examples;
use crate::program::replay::Script;
use crate::program::stored::StoredProgram;
use crate::scene::Ink;
use crate::widgets::projection::{Commentary, Projection};
use crate::widgets::segmented::{self, Segment};
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Notice, Tone, UiExt, fitted, panel};
use crate::worker::task::TaskProgress;

/// So many earlier runs can be set beside the last one.
const RUNS_KEPT: usize = 3;
/// A tree of more calls is drawn as its shape.
const MOST_LABELLED: usize = 40;

#[derive(Default)]
pub struct Comparison {
    /// The runs that have made calls, starting with the last.
    runs: Vec<Side>,
    /// The user's choice, or `None` for the run before the last.
    rival: Option<Rival>,
    page: Page,
    /// The trees of the two runs. They are made again when either changes.
    trees: Option<[ProgramWatch; 2]>,
    growth: Growth,
}

#[derive(Clone)]
struct Side {
    script: Arc<Script>,
    stored: Option<StoredProgram>,
}

enum Rival {
    Loading(StoredProgram, Work),
    Ready(Side),
}

impl Side {
    fn of(run: &JudgedRun) -> Option<Self> {
        Some(Self { script: run.script.clone()?, stored: run.stored.clone() })
    }

    fn calls(&self) -> usize {
        self.script.analysis.calls()
    }

    fn name(&self) -> Message {
        let of_file = || message!("bare", text = self.script.analysis.source.name());
        self.stored.as_ref().map_or_else(of_file, StoredProgram::title)
    }

    /// Two versions of one file only differ by their counts.
    fn title(&self) -> Message {
        message!("compare-run", name = self.name(), count = self.calls())
    }

    fn repeats(&self, other: &Self) -> bool {
        let [one, another] = [self, other].map(|it| &it.script.analysis.source.written.code);
        one == another && self.calls() == other.calls()
    }
}

impl Comparison {
    pub fn note_run(&mut self, run: &JudgedRun) {
        let Some(side) = Side::of(run) else { return };
        self.runs.retain(|earlier| !earlier.repeats(&side));
        self.runs.insert(0, side);
        self.runs.truncate(1 + RUNS_KEPT);
        self.start_afresh();
    }

    fn start_afresh(&mut self) {
        self.trees = None;
        self.growth = Growth::default();
    }

    fn rival(&self) -> Option<&Side> {
        match &self.rival {
            Some(Rival::Ready(side)) => Some(side),
            Some(Rival::Loading(..)) => None,
            None => self.runs.get(1),
        }
    }

    /// The other run, as a scene would hold it.
    pub fn rival_of_scene(&self) -> Result<StoredProgram, Message> {
        if self.page == Page::Growth {
            return Err(message!("lesson-no-growth"));
        }
        self.stored_rival()
    }

    pub fn stored_rival(&self) -> Result<StoredProgram, Message> {
        if let Some(Rival::Loading(stored, _)) = &self.rival {
            return Ok(stored.clone());
        }
        let rival = self.rival().ok_or(message!("compare-choose-rival"))?;
        rival.stored.clone().ok_or(message!("lesson-run-too-long"))
    }

    pub fn load_rival(&mut self, stored: StoredProgram, language: Language, app: &AppContext) {
        self.rival = Some(Rival::Loading(stored.clone(), Work::loading(stored, language, app)));
    }

    pub fn stage(&mut self, rival: &StoredProgram, language: Language, app: &AppContext) {
        self.page = Page::Race;
        if self.rival.is_none() || self.stored_rival().as_ref() != Ok(rival) {
            self.load_rival(rival.clone(), language, app);
        }
    }

    pub fn follow_work(&mut self, app: &mut AppContext) {
        self.growth.poll();
        let Some(Rival::Loading(_, work)) = &self.rival else { return };
        let Some(result) = work.task.poll() else { return };
        self.rival = result.as_ref().ok().and_then(Side::of).map(Rival::Ready);
        self.start_afresh();
        if let Err(Error::Failed(cause)) = result {
            app.notice = Some(Notice::failure(cause));
        }
    }

    pub fn task(&self) -> Option<Arc<TaskProgress>> {
        match &self.rival {
            Some(Rival::Loading(_, work)) => Some(work.task.progress()),
            _ => None,
        }
    }

    pub fn is_counting(&self) -> bool {
        self.growth.is_counting()
    }

    pub fn stop(&mut self) {
        self.growth.stop();
    }

    fn choose_rival(&mut self, ui: &mut Ui, language: Language, app: &AppContext) {
        const LONGEST: usize = 36;
        let label = self.rival().map_or(message!("compare-no-rival"), Side::name);
        ui.hint_label(&message!("compare-with"));
        ui.dropdown(&shortened(&ui.tr(label), LONGEST), |ui| {
            for earlier in self.runs.clone().into_iter().skip(1) {
                if ui.tr_button(earlier.title()) {
                    self.rival = Some(Rival::Ready(earlier));
                    self.start_afresh();
                }
            }
            panel::section(ui, message!("examples"));
            for example in examples::ALL.iter().filter(|it| it.bug.is_none()) {
                if ui.tr_button(example.title.clone()) {
                    self.load_rival(StoredProgram::Example(example), language, app);
                }
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, language: Language, app: &mut AppContext) {
        let mut room = ui.max_rect();
        if let Some(projection) = Projection::of(ui) {
            let [figures, caption] = projection.above_caption(ui, room);
            projection.show_caption(ui, caption, &Commentary::default());
            room = figures;
        } else {
            let row = room.with_max_y(room.top() + size::CONTROL);
            let line = &mut panel::line(ui, "choices", row);
            let pages = [
                (Page::Race, message!("compare-trees")),
                (Page::Growth, message!("compare-growth")),
            ];
            segmented::small(
                line,
                &mut self.page,
                &pages.map(|(page, name)| Segment::new(page, name)),
            );
            line.add_space(space::GAP);
            self.choose_rival(line, language, app);
            room.min.y = row.bottom() + space::GAP;
        }
        let sides = Vec::from_iter(self.runs.first().into_iter().chain(self.rival()).cloned());
        if self.page == Page::Growth {
            self.growth.show(&mut panel::region(ui, "growth", room), &sides, app);
        } else {
            self.show_trees(ui, room, &sides, app);
        }
    }

    fn show_trees(&mut self, ui: &mut Ui, room: Rect, sides: &[Side], app: &mut AppContext) {
        let is_large = sides.iter().any(|side| side.calls() > MOST_LABELLED);
        let trees = self.trees.get_or_insert_with(|| [is_large; 2].map(ProgramWatch::at_end));
        let (left, right) = room.split_left_right_at_fraction(0.5);
        let half_gap = space::GAP / 2.0;
        let halves =
            [left.with_max_x(left.right() - half_gap), right.with_min_x(right.left() + half_gap)];
        for ((side, tree), (half, name)) in
            sides.iter().zip(trees).zip(halves.into_iter().zip(["left", "right"]))
        {
            let (top, rest) = half.split_top_bottom_at_y(half.top() + size::CONTROL);
            let top = top.shrink2(vec2(space::GAP, 0.0));
            fitted::write(ui, top, &ui.tr(side.title()), bold(text::TITLE), Ink::Given);
            let (ui, settings) = (&mut panel::region(ui, name, rest), WatchSettings::default());
            tree.show(ui, &side.script, Blame::Hidden, Extent::Tree, &settings, app);
        }
        if sides.len() < 2 && self.rival.is_none() {
            panel::paint_card(ui, halves[1]);
            let ui = &mut panel::region(ui, "no rival", halves[1].shrink(2.0 * space::PADDING));
            ui.headline(Tone::Plain, &message!("compare-choose-rival"));
        }
    }
}
