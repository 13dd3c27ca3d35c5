//! The stage of a presented lesson, as the views see it: they show their figures and a caption, and
//! keep their controls for when those are asked for.

use std::sync::Arc;

use egui::{Context, FontId, Id, Rect, RichText, Ui, UiBuilder, vec2};

use super::style::bold;
use super::tokens::{size, space, text};
use super::{Tone, UiExt, fitted, panel};
use crate::i18n::{Language, Localizer, Message, joined};
use crate::scene::Ink;

/// The size of a caption's words under the figures, and beside them.
const WORDS_UNDER: f32 = 18.0;
const WORDS_BESIDE: f32 = 22.0;
const COUNTER_UNDER: f32 = 24.0;
const COUNTER_BESIDE: f32 = 34.0;
/// The width kept for counters in a caption that is under the figures.
const FOR_COUNTERS: f32 = 160.0;
/// The height from which a caption is a column.
const TALL: f32 = 260.0;

/// What has asked for the controls since the remote was last pressed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Controls {
    Hidden,
    ForPointer,
    ForKeyboard,
    /// The pointer has, but is now still.
    Lapsed,
}

impl Controls {
    pub fn are_shown(self) -> bool {
        matches!(self, Self::ForPointer | Self::ForKeyboard)
    }
}

pub struct Projection {
    pub question: String,
    pub answer: String,
    pub is_revealed: bool,
    pub controls: Controls,
    /// The view's part of the bar of controls.
    pub bar: Rect,
    /// Whether a notice has taken that part.
    pub is_bar_taken: bool,
}

/// What a view says of the screen, beside the scene's own answer.
#[derive(Clone)]
pub struct Commentary {
    pub tone: Tone,
    pub sentence: Option<Message>,
    pub details: Vec<Message>,
    pub counters: Vec<Message>,
    /// Whether the teacher has gone to another step than the one that the answer speaks of.
    pub has_moved_on: bool,
}

/// The most that a caption may have to say.
pub struct Words {
    /// The width of the words on one line.
    pub length: f32,
    pub line_height: f32,
    /// The height of two lines of words, or of two counters.
    pub least_height: f32,
    /// The width that the counters take from them.
    pub beside: f32,
}

impl Default for Commentary {
    fn default() -> Self {
        Self::of(Tone::Plain, None)
    }
}

impl Commentary {
    pub fn of(tone: Tone, sentence: Option<Message>) -> Self {
        Self { tone, sentence, details: Vec::new(), counters: Vec::new(), has_moved_on: false }
    }
}

impl Projection {
    pub fn set(context: &Context, projection: Option<Arc<Self>>) {
        context.data_mut(|data| data.insert_temp(Id::NULL, projection));
    }

    /// Shared, since every pane asks for it several times a frame.
    pub fn of(ui: &Ui) -> Option<Arc<Self>> {
        ui.data(|data| data.get_temp(Id::NULL)).flatten()
    }

    pub fn is_on(ui: &Ui) -> bool {
        Self::of(ui).is_some()
    }

    /// Whether the scene's texts have this word, in any language: a lesson need not be in the
    /// window's.
    pub fn speaks_of(&self, word: &Message) -> bool {
        let texts = format!("{} {}", self.question, self.answer).to_lowercase();
        let in_language = |language| Localizer::of(language).tr(word);
        Language::ALL.map(in_language).iter().any(|word| texts.contains(word))
    }

    /// The view's part of the bar. While it is hidden, its keys still work.
    pub fn bar_of_view(&self, ui: &mut Ui) -> Ui {
        let line = Rect::from_center_size(self.bar.center(), vec2(self.bar.width(), size::CONTROL));
        let mut controls = ui.new_child(UiBuilder::new().id_salt("bar").max_rect(line));
        controls.set_clip_rect(self.bar);
        if !self.controls.are_shown() || self.is_bar_taken {
            controls.set_invisible();
        }
        controls
    }

    pub fn words(&self, ui: &Ui, has_counters: bool) -> Words {
        /// The width of a long sentence that tells a step.
        const LONG_STEP: f32 = 800.0;
        let font = bold(WORDS_UNDER);
        let line_height = ui.fonts_mut(|fonts| fonts.row_height(&font)).ceil();
        let length = ui.text_width(&self.answer.replace('\n', " "), font).clamp(LONG_STEP, 3000.0);
        let (beside, largest) =
            if has_counters { (FOR_COUNTERS, COUNTER_UNDER) } else { (0.0, WORDS_UNDER) };
        let least_height = 2.0 * ui.fonts_mut(|fonts| fonts.row_height(&bold(largest))).ceil();
        Words { length, line_height, least_height, beside }
    }

    /// Returns the room of the figures, and that of a caption under them.
    pub fn above_caption(&self, ui: &Ui, room: Rect) -> [Rect; 2] {
        let words = self.words(ui, false);
        let lines = fitted::lines_of(words.length, room.width()).max(2.0);
        let height = (lines * words.line_height).min(room.height() / 2.0);
        let (figure, caption) = room.split_top_bottom_at_y(room.bottom() - height);
        [figure.with_max_y(figure.bottom() - space::GAP), caption]
    }

    fn shown_answer(&self) -> Option<&str> {
        Some(&*self.answer).filter(|answer| self.is_revealed && !answer.is_empty())
    }

    pub fn show_caption(&self, ui: &mut Ui, room: Rect, commentary: &Commentary) {
        let sentence = commentary.sentence.as_ref().map(|it| commentary.tone.mark(&ui.tr(it)));
        if room.height() >= TALL {
            return self.show_column(ui, room, commentary, sentence);
        }
        let mut for_words = room;
        if !commentary.counters.is_empty() {
            let counters = joined(commentary.counters.iter().take(2).map(|it| ui.tr(it)), "\n");
            let width = ui.text_width(&counters, bold(COUNTER_UNDER)) + space::PADDING;
            for_words.max.x -= width.max(FOR_COUNTERS);
            let for_counters = room.with_min_x(room.right() - width + space::GAP);
            fitted::write(ui, for_counters, &counters, bold(COUNTER_UNDER), Ink::Given);
        }
        // Under the figures there is room for one thing, and the answer explains its step.
        match (self.shown_answer().filter(|_| !commentary.has_moved_on), sentence) {
            (Some(answer), _) => {
                fitted::write_whole(ui, for_words, answer, bold(WORDS_UNDER), Ink::Solution)
            }
            (None, Some(sentence)) => {
                fitted::write(ui, for_words, &sentence, bold(WORDS_UNDER), commentary.tone.ink());
            }
            (None, None) => {}
        }
    }

    fn show_column(
        &self,
        ui: &mut Ui,
        room: Rect,
        commentary: &Commentary,
        sentence: Option<String>,
    ) {
        let ui = &mut panel::region(ui, "caption", room.shrink2(vec2(space::PADDING, space::GAP)));
        ui.spacing_mut().item_spacing.y = space::PADDING;
        let localizer = ui.localizer();
        panel::scroll_area().min_scrolled_height(0.0).show(ui, |ui| {
            let mut write = |text: String, font: FontId, ink: Ink| {
                ui.label(RichText::new(text).font(font).color(ui.ink(ink)));
            };
            if let Some(answer) = self.shown_answer() {
                write(answer.to_owned(), bold(WORDS_BESIDE), Ink::Solution);
            }
            if let Some(sentence) = sentence {
                write(sentence, FontId::proportional(text::TITLE), commentary.tone.ink());
            }
            for detail in commentary.details.iter().filter(|_| self.shown_answer().is_none()) {
                write(localizer.tr(detail), FontId::proportional(text::LEAD), Ink::Muted);
            }
            for counter in &commentary.counters {
                write(localizer.tr(counter), bold(COUNTER_BESIDE), Ink::Given);
            }
        });
    }
}

/// Says why a view cannot search its board. A scene may be about just that, and have an answer.
pub fn show_refusal(ui: &mut Ui, refusal: &Message) {
    match Projection::of(ui) {
        Some(projection) => {
            let commentary = Commentary::of(Tone::Bad, Some(refusal.clone()));
            projection.show_caption(ui, ui.max_rect(), &commentary);
        }
        None => {
            ui.card().inner_margin(24).show(ui, |ui| ui.headline(Tone::Bad, refusal));
        }
    }
}
