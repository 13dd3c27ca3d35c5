//! The strip above the panes, which says how things stand and offers the next thing to do.

use egui::epaint::RectShape;
use egui::{Align2, Rect, RichText, Shape, StrokeKind, Ui, vec2};

use crate::i18n::{Message, joined};
use crate::lab::{Finding, QuestionStanding};
use crate::message;
use crate::program::Standing;
use crate::program::language::AnyLanguage;
use crate::scene::Ink;
use crate::widgets::action::icon_font;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{Action, Icon, UiExt, panel};

#[derive(Clone, Copy)]
pub struct Look {
    pub icon: Icon,
    pub ink: Ink,
    pub tint: Ink,
}

impl Look {
    /// See [`Finding::has_catch`].
    pub const CATCH: Self = Self::warning(Icon::TriangleAlert);

    pub const fn plain(icon: Icon) -> Self {
        Self { icon, ink: Ink::Path, tint: Ink::PathTint }
    }

    pub const fn warning(icon: Icon) -> Self {
        Self { icon, ink: Ink::Given, tint: Ink::Trying }
    }

    pub fn of_finding(finding: &Finding) -> Self {
        if finding.has_catch() {
            Self::CATCH
        } else if finding.has_remark() {
            Self::remark()
        } else {
            Self::of_question(finding.standing())
        }
    }

    /// See [`Finding::has_remark`].
    pub fn remark() -> Self {
        Self { icon: Icon::MessageSquareText, ..Self::of(Standing::Ok) }
    }

    pub fn of_question(standing: QuestionStanding) -> Self {
        match standing {
            QuestionStanding::Ok => Self { icon: Icon::Check, ..Self::of(Standing::Ok) },
            QuestionStanding::Fault => {
                Self { icon: Icon::X, ink: Ink::Refused, tint: Ink::RefusedTint }
            }
            QuestionStanding::Blocked => Self::warning(Icon::CornerDownRight),
            QuestionStanding::Missing => {
                Self { icon: Icon::Circle, ink: Ink::Muted, tint: Ink::Paper }
            }
            QuestionStanding::Unknown => Self::plain(Icon::CircleQuestionMark),
        }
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
    pub fn not_run(cause: &Message, language: AnyLanguage) -> Self {
        Self {
            look: Look::warning(Icon::Info),
            sentences: vec![message!("program-not-run"), cause.clone()],
            action: Some(Self::choosing_interpreter(language)),
        }
    }

    pub fn choosing_interpreter(language: AnyLanguage) -> Action {
        Action::new(Icon::FolderSearch, message!("interpreter-choose", language = language.name()))
    }

    /// Shows the card at the top of the room, as high as its words need. Returns true when its
    /// button is clicked.
    pub fn show(self, ui: &mut Ui, room: &mut Rect) -> bool {
        self.show_with(ui, room, 0.4, |_| {}, |_| {})
    }

    /// `more` comes under the words. The two scroll beyond that share of the room's height, and the
    /// `buttons` stay in sight.
    pub fn show_with(
        self,
        ui: &mut Ui,
        room: &mut Rect,
        share: f32,
        more: impl FnOnce(&mut Ui),
        buttons: impl FnOnce(&mut Ui),
    ) -> bool {
        const FOR_ICON: f32 = 44.0;
        /// From this width on, the button stands beside the words, and not under them.
        const WIDE: f32 = 760.0;
        let Look { icon, ink, tint } = self.look;
        let background = ui.painter().add(Shape::Noop);
        let mut inner =
            room.shrink2(vec2(space::PADDING, space::SNUG)).with_min_x(room.left() + FOR_ICON);
        let [beside, under] =
            if room.width() >= WIDE { [self.action, None] } else { [None, self.action] };
        let button_width = beside.as_ref().map_or(0.0, |action| action.natural_width(ui));
        let column = &mut panel::region(
            ui,
            "verdict",
            inner.with_max_x(inner.right() - button_width - space::GAP),
        );
        column.spacing_mut().item_spacing.y = space::TIGHT;
        let mut sentences = self.sentences.iter().map(|sentence| ui.tr(sentence));
        let headline = sentences.next().unwrap_or_default();
        let rest = joined(sentences, " ");
        let area = panel::scroll_area().auto_shrink([false, true]).min_scrolled_height(0.0);
        area.max_height(share * room.height()).show(column, |ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.label(RichText::new(headline).font(bold(text::LEAD)).color(ui.ink(ink)));
            if !rest.is_empty() {
                ui.label(RichText::new(rest).size(text::BODY));
            }
            more(ui);
        });
        buttons(column);
        let is_clicked_under = under.is_some_and(|action| {
            column.add_space(space::SNUG);
            column.horizontal(|ui| action.labelled(ui)).inner
        });
        inner.max.y = column.min_rect().bottom().max(inner.top() + size::CONTROL);
        let whole = room.with_max_y((inner.bottom() + space::SNUG).round());
        room.min.y = whole.bottom() + space::GAP;

        let edge = (1.0, ui.ink(ink).gamma_multiply(0.4));
        let card = RectShape::new(whole, size::RADIUS, ui.ink(tint), edge, StrokeKind::Inside);
        ui.painter().set(background, card);
        let place = whole.left_top() + vec2(FOR_ICON / 2.0, 20.0);
        ui.painter().text(
            place,
            Align2::CENTER_CENTER,
            icon.unicode(),
            icon_font(size::LARGE_ICON),
            ui.ink(ink),
        );
        let button =
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(button_width, size::CONTROL), inner);
        is_clicked_under
            || beside.is_some_and(|action| action.labelled(&mut panel::line(ui, "card", button)))
    }
}
