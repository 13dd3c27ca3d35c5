//! The editor of any problem, as the tab sees it.

use egui::{Rect, Ui};

use super::any_player::{PlayRules, rules_of};
use super::editor::{Searched, Shown, TextImport};
use super::{Canvas, Card, Editable, Editor, EditorContext, Icon};
use crate::i18n::{Language, Message};
use crate::model::{Board, Found, ProblemInfo};
use crate::scene::{Scene, Switches};
use crate::search::AnySolution;

/// All that the window needs to give a problem its tab.
pub struct EditorInfo {
    pub problem: &'static ProblemInfo,
    pub icon: Icon,
    pub emptying: Option<Message>,
    pub import: Option<TextImport>,
    pub drops_work: fn(&Board, &Board) -> bool,
    pub new_editor: fn() -> Box<dyn AnyEditor>,
    pub play: &'static dyn PlayRules,
}

impl EditorInfo {
    pub const fn of<P: Editable>() -> Self {
        Self {
            problem: ProblemInfo::of::<P>(),
            icon: P::ICON,
            emptying: P::Editor::EMPTYING,
            import: P::Editor::IMPORT,
            drops_work: |before, after| P::Editor::drops_work(before.of(), after.of()),
            new_editor: || Box::new(Typed::<P>(P::Editor::default())),
            play: rules_of::<P>(),
        }
    }
}

type AnyFound<'a> = Option<Found<'a, AnySolution>>;

/// [`Editor`] explains these methods.
pub trait AnyEditor {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Board, context: &mut EditorContext);
    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Board,
        context: &mut EditorContext,
        found: AnyFound,
    );
    fn for_course(&mut self, ui: &mut Ui, board: &Board, switches: &Switches, found: AnyFound);
    fn input(&mut self, canvas: &mut Canvas, board: &mut Board, context: &mut EditorContext);
    fn enter_solves(&self, switches: &Switches) -> bool;
    fn follow(&mut self, board: &Board);
    fn start_afresh(&mut self);
    fn emptied(&self, board: &Board, language: Language) -> Board;
    fn status(&mut self, ui: &mut Ui, board: &Board);
    fn explain(&mut self, ui: &Ui, board: &Board, searched: &Searched<AnySolution>)
    -> Option<Card>;
    fn miniature_extent(&self, board: &Board) -> Rect;
    fn draw_miniature(&self, scene: &mut Scene, board: &Board, solution: &AnySolution);
    fn is_busy(&self) -> bool;
    fn stop(&mut self);
    fn print(&self, scene: &mut Scene, board: &Board, shown: Shown<AnySolution>);
    fn draw(&self, scene: &mut Scene, board: &Board, shown: Shown<AnySolution>);
}

struct Typed<P: Editable>(P::Editor);

impl<P: Editable> AnyEditor for Typed<P> {
    fn toolbar(&mut self, ui: &mut Ui, board: &mut Board, context: &mut EditorContext) {
        self.0.toolbar(ui, board.of_mut(), context);
    }

    fn controls(
        &mut self,
        ui: &mut Ui,
        board: &mut Board,
        context: &mut EditorContext,
        found: AnyFound,
    ) {
        self.0.controls(ui, board.of_mut(), context, found.map(Found::typed));
    }

    fn for_course(&mut self, ui: &mut Ui, board: &Board, switches: &Switches, found: AnyFound) {
        self.0.for_course(ui, board.of(), switches, found.map(Found::typed));
    }

    fn input(&mut self, canvas: &mut Canvas, board: &mut Board, context: &mut EditorContext) {
        self.0.input(canvas, board.of_mut(), context);
    }

    fn enter_solves(&self, switches: &Switches) -> bool {
        self.0.enter_solves(switches)
    }

    fn follow(&mut self, board: &Board) {
        self.0.follow(board.of());
    }

    fn start_afresh(&mut self) {
        self.0.start_afresh();
    }

    fn emptied(&self, board: &Board, language: Language) -> Board {
        P::Editor::emptied(board.of(), language).into()
    }

    fn status(&mut self, ui: &mut Ui, board: &Board) {
        self.0.status(ui, board.of());
    }

    fn explain(
        &mut self,
        ui: &Ui,
        board: &Board,
        searched: &Searched<AnySolution>,
    ) -> Option<Card> {
        self.0.explain(ui, board.of(), &searched.typed())
    }

    fn miniature_extent(&self, board: &Board) -> Rect {
        P::Editor::miniature_extent(board.of())
    }

    fn draw_miniature(&self, scene: &mut Scene, board: &Board, solution: &AnySolution) {
        P::Editor::draw_miniature(scene, board.of(), solution.of());
    }

    fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    fn stop(&mut self) {
        self.0.stop();
    }

    fn print(&self, scene: &mut Scene, board: &Board, shown: Shown<AnySolution>) {
        self.0.print(scene, board.of(), shown.typed());
    }

    fn draw(&self, scene: &mut Scene, board: &Board, shown: Shown<AnySolution>) {
        self.0.draw(scene, board.of(), shown.typed());
    }
}

impl<'a> Searched<'a, AnySolution> {
    fn typed<S: 'static>(&self) -> Searched<'a, S> {
        let Self { algorithm, report, first, last, goal } = *self;
        let [first, last] = [first, last].map(|solution| solution.map(AnySolution::of));
        Searched { algorithm, report, first, last, goal }
    }
}

impl<'a> Shown<'a, AnySolution> {
    fn typed<S: 'static>(self) -> Shown<'a, S> {
        let searched = self.searched.as_ref().map(Searched::typed);
        Shown { found: self.found.map(Found::typed), searched }
    }
}
