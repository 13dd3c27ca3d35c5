//! The card at the top: the finding, and the choice of page.

use egui::{Rect, Ui, vec2};

use super::Compare;
use crate::app::AppContext;
use crate::compare::{Page, Takeaway};
use crate::i18n::Localizer;
use crate::message;
use crate::model::Board;
use crate::widgets::fitted::Fitted;
use crate::widgets::segmented::Segment;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, Tone, UiExt, panel, segmented};

pub const HEIGHT: f32 = 62.0;

impl Compare {
    pub(super) fn headline(
        &mut self,
        ui: &mut Ui,
        card: Rect,
        board: &Board,
        app: &mut AppContext,
    ) {
        panel::paint_card(ui, card);
        let mut pages = vec![
            Segment::new(Page::Race, message!("compare-race")),
            Segment::new(Page::Growth, message!("compare-growth")),
        ];
        if self.map.is_offered(board) {
            pages.push(Segment::new(Page::Map, message!("compare-map")));
        }
        let room = card.shrink2(vec2(space::PADDING, 5.0));
        let width = segmented::natural_width(ui, &pages).min(0.34 * room.width());
        let icons = 2.0 * (size::CONTROL + space::TIGHT);
        let (for_finding, for_tools) = room.split_left_right_at_x(room.right() - width - icons);
        self.write_finding(ui, for_finding.with_max_x(for_finding.right() - space::GAP));

        let ui = &mut panel::line(ui, "pages", for_tools);
        ui.spacing_mut().item_spacing.x = space::TIGHT;
        self.job().button(ui);
        if Action::new(Icon::Copy, message!("compare-copy")).bare_icon(ui) {
            app.copy(ui.ctx(), self.table(ui.localizer()));
        }
        if segmented::show(ui, &mut self.page, &pages, width) {
            self.leave();
        }
    }

    /// Takes in the results of the page's work, and tells what they show.
    pub(super) fn finding(&mut self, ui: &Ui) -> (Tone, Takeaway) {
        let failure = self.job().poll();
        let tone = if failure.is_some() { Tone::Bad } else { Tone::Plain };
        let was_stopped = self.job().was_stopped();
        let finding = match self.page {
            _ if failure.is_some() => failure.map(Takeaway::plain),
            _ if was_stopped => Some(Takeaway::plain(message!("compare-stopped"))),
            Page::Race => self.race.finding(self.terms.goal, ui.localizer()),
            Page::Growth => self.growth.finding(self.problem, self.race.rivals(), ui.localizer()),
            Page::Map => self.map.finding(),
        };
        (tone, finding.unwrap_or(Takeaway::plain(message!("searching"))))
    }

    fn write_finding(&mut self, ui: &Ui, room: Rect) {
        let (tone, Takeaway { sentence, stress }) = self.finding(ui);
        Fitted {
            text: &ui.tr(sentence),
            font: bold(text::HEADLINE),
            ink: tone.ink(),
            stress: stress.map(|stress| ui.tr(stress)).as_deref(),
        }
        .show(ui, room);
    }

    /// The page's figures so far, for a spreadsheet.
    fn table(&self, localizer: Localizer) -> String {
        let rows = match self.page {
            Page::Race => self.race.rows(localizer),
            Page::Growth => self.growth.rows(localizer),
            Page::Map => self.map.rows(localizer),
        };
        rows.iter().map(|row| row.join("\t") + "\n").collect()
    }
}
