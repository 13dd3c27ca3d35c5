//! What a tab gives to be exported.

use super::{BoardTab, View};
use crate::app::AppContext;
use crate::app::export::{Export, Offer, Pages, Subject};
use crate::app::title_and_note::LONGEST_NOTE;
use crate::export::worksheet::{Handout, Worksheet};
use crate::export::{Page, Picture, Print, tree};
use crate::i18n::{Localizer, shortened};
use crate::scene::{Scene, Switches};
use crate::watch::Seek;

impl BoardTab {
    pub(super) fn offer(&self, localizer: Localizer, app: &AppContext) -> Offer {
        let watch = self.watch.state(&app.watch);
        // In Set up, the algorithm in sight is that of Solve.
        let of_solve = self.solve_panel.state().algorithm.filter(|_| self.view == View::SetUp);
        let algorithms = self.problem().course_algorithms();
        let in_sight = algorithms.iter().find(|it| Some(it.name) == of_solve.as_deref());
        Offer {
            subject: match self.view {
                View::SetUp | View::Play => Subject::Board,
                View::Watch | View::Practise | View::Compare => Subject::Worksheet,
            },
            // An example's name may tell how its search ends, and would be wrong for variant B.
            title: Some(self.title(localizer))
                .filter(|title| !title.is_empty() && self.document.label().is_none())
                .unwrap_or_else(|| localizer.tr(self.problem().texts.title.clone())),
            algorithms: algorithms.clone(),
            algorithm: Some(in_sight.unwrap_or(&self.watch.algorithm).clone()),
            goal: self.watch.goal,
            has_goal: !self.problem().has_one_answer,
            dialect: app.watch.code,
            style: watch.tree,
            has_watched: self.watched().is_some_and(|now| now.step_view.counters().step > 0),
            code: None,
        }
    }

    pub(super) fn pages(&self, export: &Export, switches: &Switches) -> Pages {
        let Export { subject, print, algorithm, goal, style, is_as_watched, choices, .. } =
            export.clone();
        let algorithm = algorithm.unwrap_or_else(|| self.watch.algorithm.clone());
        let board = self.shown_board().clone();
        match subject {
            Subject::Board => {
                let pages = self.board_pages(&print, switches);
                Box::new(|_| Ok(Handout::of(pages)))
            }
            Subject::Tree => {
                let moment =
                    self.watched().filter(|_| is_as_watched).map(|it| it.step_view.moment());
                Box::new(move |cancel_check| {
                    let playback = &mut *board.playback(&algorithm, goal)?;
                    let seek = moment.map_or(tree::WHOLE_SEARCH, Seek::ToMoment);
                    tree::wind(playback, seek, cancel_check)?;
                    let pages =
                        tree::pages(playback, algorithm.title, style, &print, cancel_check)?;
                    Ok(Handout::of(pages))
                })
            }
            Subject::Worksheet => {
                let note = shortened(&self.document.draft.note, LONGEST_NOTE);
                Box::new(move |cancel_check| {
                    let worksheet = Worksheet { board, algorithm, goal, note, choices };
                    worksheet.make(&print, cancel_check)
                })
            }
        }
    }

    /// The board as it is on screen.
    fn board_pages(&self, print: &Print, switches: &Switches) -> Vec<Page> {
        let switches = self.own_display.as_ref().map_or(switches, |display| &display.switches);
        let board = self.shown_board();
        let draw = |scene: &mut Scene| match (self.view, self.watched()) {
            (_, Some(now)) => now.step_view.draw(scene, None),
            (View::SetUp, _) => self.editor.print(scene, board, self.solve_panel.on_board()),
            (View::Play, _) => self.play.print(scene, board),
            // What was solved or played is not in sight.
            _ => board.draw(scene, None),
        };
        Picture::of_board(board.extent(switches), switches, &draw).pages(print)
    }
}
