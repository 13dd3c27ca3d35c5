//! Moving discs by hand, and turning to any move of the solution.

use egui::{Key, Slider, Ui};

use super::picture::{self, Top};
use super::tower::{Pegs, Route, Shift, Transfer};
use super::{Hanoi, SIZES};
use crate::i18n::Message;
use crate::message;
use crate::model::{Found, Problem};
use crate::scene::{Scene, Switches};
use crate::widgets::{
    Canvas, Editable, Editor, EditorContext, EditorRequest, TextField, Tone, Travel, UiExt,
};

#[derive(Default)]
pub struct HanoiEditor {
    play: HandPlay,
    /// The move of the solution that is shown, while there is a solution.
    shown: Option<u64>,
    field: TextField,
}

/// What has been done by hand.
#[derive(Default)]
struct HandPlay {
    board: Hanoi,
    moves: Vec<Shift>,
    /// The moves that Redo would play again, the next one last.
    taken_back: Vec<Shift>,
    lifted: Option<u8>,
    objection: Option<Message>,
}

impl HandPlay {
    fn pegs(&self) -> Pegs {
        let mut pegs = self.board.pegs_after(0);
        for shift in &self.moves {
            pegs[usize::from(shift.from)].pop();
            pegs[usize::from(shift.to)].push(shift.disc);
        }
        pegs
    }

    /// Lifts a peg's top disc, or puts the lifted one on it.
    fn touch(&mut self, peg: u8) {
        let pegs = self.pegs();
        let top = |peg: u8| pegs[usize::from(peg)].last().copied();
        self.objection = None;
        match (self.lifted.take().and_then(|from| Some((from, top(from)?))), top(peg)) {
            (None, None) => self.objection = Some(message!("hanoi-empty-peg", peg = peg)),
            (None, Some(_)) => self.lifted = Some(peg),
            (Some((_, disc)), Some(under)) if under < disc => {
                self.objection = Some(message!("hanoi-too-large", disc = disc, under = under));
            }
            (Some((from, _)), _) if from == peg => {}
            (Some((from, disc)), _) => {
                self.moves.push(Shift { disc, from, to: peg });
                self.taken_back.clear();
            }
        }
    }

    fn travel(&mut self, way: Travel) {
        match way {
            Travel::Undo => self.taken_back.extend(self.moves.pop()),
            Travel::Redo => self.moves.extend(self.taken_back.pop()),
        }
        self.lifted = None;
        self.objection = None;
    }

    fn is_won(&self) -> bool {
        self.pegs() == self.board.pegs_after(self.board.total())
    }

    fn controls(&mut self, ui: &mut Ui) {
        ui.add_enabled_ui(!self.moves.is_empty(), |ui| {
            ui.horizontal(|ui| {
                if ui.tr_button(message!("take-back")) {
                    self.travel(Travel::Undo);
                }
                if ui.tr_button(message!("start-again")) {
                    while !self.moves.is_empty() {
                        self.travel(Travel::Undo);
                    }
                }
            });
        });
    }
}

impl HanoiEditor {
    fn browse(&mut self, ui: &mut Ui, board: Hanoi) {
        let mut number = self.shown.unwrap_or(board.total()).min(board.total());
        let typed =
            self.field.show(ui, message!("hanoi-move-number"), number.to_string(), |text| {
                board.parse_move(text)
            });
        number = typed.unwrap_or(number);
        ui.horizontal(|ui| {
            number -= u64::from(ui.icon_button("◀", message!("hanoi-previous"), number > 0));
            number +=
                u64::from(ui.icon_button("▶", message!("hanoi-next"), number < board.total()));
            ui.spacing_mut().slider_width = ui.available_width();
            // A slider works in floats, which would round the exact number.
            let mut rough = number;
            if ui
                .slider(
                    Slider::new(&mut rough, 0..=board.total()).smart_aim(false),
                    message!("hanoi-moves-made"),
                )
                .changed()
            {
                number = rough.min(board.total());
            }
        });
        if let Some(shift) = board.shift(number) {
            ui.label(ui.tr(shift.told(number)));
        }
        self.shown = Some(number);
    }
}

impl Editable for Hanoi {
    type Editor = HanoiEditor;
}

impl Editor<Hanoi> for HanoiEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Hanoi, _: &mut EditorContext) {
        ui.stepper(message!("hanoi-size"), &mut board.discs, SIZES);
        let localizer = ui.localizer();
        let label = |route: &Route| {
            localizer.tr(&message!("hanoi-route", from = route.from, to = route.to))
        };
        ui.choose(&mut board.route, Route::all(), 0.0, label);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Hanoi,
        _: &mut EditorContext,
        found: Option<Found<Transfer>>,
    ) {
        if found.is_some_and(|found| found.whole) {
            return self.browse(ui, *board);
        }
        self.shown = None;
        self.play.controls(ui);
    }

    fn enter_solves(&self, _: &Switches) -> bool {
        false
    }

    fn follow(&mut self, board: &Hanoi) {
        self.play = HandPlay { board: *board, ..HandPlay::default() };
        self.shown = None;
    }

    fn can_travel(&self, way: Travel) -> bool {
        match way {
            Travel::Undo => self.play.lifted.is_some() || !self.play.moves.is_empty(),
            Travel::Redo => !self.play.taken_back.is_empty(),
        }
    }

    fn travel(&mut self, way: Travel) {
        if way == Travel::Undo && self.play.lifted.is_some() {
            self.play.lifted = None;
        } else {
            self.play.travel(way);
        }
    }

    fn status(&mut self, ui: &mut Ui, board: &Hanoi) {
        if let Some(objection) = &self.play.objection {
            ui.error_label(objection);
        } else if self.play.is_won() {
            let won = message!("hanoi-won", made = self.play.moves.len(), total = board.total());
            ui.headline(Tone::Good, &won);
        } else {
            ui.label(ui.tr(&Self::instructions(board).about));
        }
    }

    /// Escape puts a lifted disc down.
    fn is_busy(&self) -> bool {
        self.play.lifted.is_some()
    }

    fn stop(&mut self) {
        self.play.lifted = None;
    }

    fn input(&mut self, canvas: &mut Canvas, _: &mut Hanoi, context: &mut EditorContext) {
        let is_clicked = |&peg: &u8| {
            canvas.hotspot(picture::peg_rect(peg), peg, &message!("hanoi-peg", peg = peg)).clicked()
        };
        let arrows = [Key::ArrowLeft, Key::ArrowDown, Key::ArrowRight];
        let pressed = canvas
            .keys()
            .into_iter()
            .filter_map(|key| (0..3).find(|&peg| arrows[usize::from(peg)] == key));
        for peg in (0..3).filter(is_clicked).chain(pressed) {
            self.shown = None;
            context.request(EditorRequest::ClearRun);
            self.play.touch(peg);
        }
    }

    fn print(&self, scene: &mut Scene, board: &Hanoi, found: Option<Found<Transfer>>) {
        let HandPlay { moves, lifted, .. } = &self.play;
        let number = moves.len() as u64;
        let top = match (lifted, moves.last()) {
            (&Some(peg), _) => Top::Lifted { peg },
            (None, Some(&shift)) => Top::Arriving { shift, number },
            (None, None) => Top::Still,
        };
        match (found, self.shown) {
            (Some(_), Some(shown)) => picture::after(*board, scene, shown, shown < board.total()),
            (Some(_), None) => board.draw(scene, found),
            (None, _) => picture::draw(self.play.board, scene, &self.play.pegs(), number, top),
        }
    }
}
