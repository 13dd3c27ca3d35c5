//! The strip above the panes, which says how things stand and offers the next thing to do.

use egui::{Align2, FontId, Rect, StrokeKind, Ui, vec2};

use crate::i18n::{Message, joined};
use crate::message;
use crate::program::Standing;
use crate::program::language::USUAL;
use crate::scene::Ink;
use crate::widgets::action::icon_font;
use crate::widgets::fitted;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, panel};

#[derive(Clone, Copy)]
pub struct Look {
    pub icon: Icon,
    pub ink: Ink,
    tint: Ink,
}

impl Look {
    pub const fn plain(icon: Icon) -> Self {
        Self { icon, ink: Ink::Path, tint: Ink::PathTint }
    }

    pub const fn warning(icon: Icon) -> Self {
        Self { icon, ink: Ink::Given, tint: Ink::Trying }
    }

    pub fn of(standing: Standing) -> Self {
        match standing {
            Standing::Ok => {
                Self { icon: Icon::CircleCheck, ink: Ink::Solution, tint: Ink::SolutionTint }
            }
            Standing::Fault(_) => {
                Self { icon: Icon::TriangleAlert, ink: Ink::Refused, tint: Ink::RefusedTint }
            }
            Standing::Unfinished => Self::plain(Icon::Hourglass),
            Standing::Unknown => Self::plain(Icon::Info),
        }
    }
}

pub struct Card {
    pub look: Look,
    /// The first sentence is the headline.
    pub sentences: Vec<Message>,
    pub action: Option<Action>,
}

impl Card {
    /// The card of a run that could not take place. Its button asks for another interpreter.
    pub fn not_run(cause: &Message) -> Self {
        let choose = message!("interpreter-choose", language = USUAL.name());
        Self {
            look: Look::warning(Icon::Info),
            sentences: vec![message!("program-not-run"), cause.clone()],
            action: Some(Action::new(Icon::FolderSearch, choose)),
        }
    }

    /// Shows the card at the top of the room. Returns true when its button is clicked.
    pub fn show(self, ui: &mut Ui, room: &mut Rect) -> bool {
        const HEIGHT: f32 = 58.0;
        const FOR_ICON: f32 = 48.0;
        let Look { icon, ink, tint } = self.look;
        let whole = room.with_max_y(room.top() + HEIGHT);
        room.min.y = whole.bottom() + space::GAP;
        let edge = (1.0, ui.ink(ink).gamma_multiply(0.4));
        ui.painter().rect(whole, size::RADIUS, ui.ink(tint), edge, StrokeKind::Inside);
        let middle = whole.left_center() + vec2(FOR_ICON / 2.0, 0.0);
        let font = icon_font(size::LARGE_ICON);
        ui.painter().text(middle, Align2::CENTER_CENTER, icon.unicode(), font, ui.ink(ink));

        let inner =
            whole.shrink2(vec2(space::PADDING, space::TIGHT)).with_min_x(whole.left() + FOR_ICON);
        let button_width = self.action.as_ref().map_or(0.0, |action| action.natural_width(ui));
        let for_text = inner.with_max_x(inner.right() - button_width - space::GAP);
        let sentences = Vec::from_iter(self.sentences.iter().map(|sentence| ui.tr(sentence)));
        let Some((headline, rest)) = sentences.split_first() else { return false };
        let rest = joined(rest, " ");
        let share = if rest.is_empty() { 1.0 } else { 0.47 };
        let (top, bottom) = for_text.split_top_bottom_at_fraction(share);
        fitted::write(ui, top, headline, bold(text::LEAD), ink);
        if !rest.is_empty() {
            fitted::write(ui, bottom, &rest, FontId::proportional(text::BODY), Ink::Given);
        }
        let button =
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(button_width, size::CONTROL), inner);
        self.action.is_some_and(|action| action.labelled(&mut panel::line(ui, "card", button)))
    }
}
