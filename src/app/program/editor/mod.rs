//! The editor of "My program": the toolkit's text field, with what code needs. The text and its
//! steps of Undo belong to the document, like a board's.

mod brackets;
mod find;
mod lines;
mod page;
mod typing;

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{
    Event, Frame, Id, Key, KeyboardShortcut, Margin, Modifiers, Painter, Rect, Role, ScrollArea,
    Shape, TextEdit, Ui, WidgetInfo, vec2,
};

use self::find::{FindBar, FindRequest};
use self::lines::{LineEdit, indent_of, start_of_line};
use self::page::{Colouring, Lettering, Page};
use self::typing::{Typing, byte_at, cursor_at};
use crate::app::Command;
use crate::app::views::watch::{LINE_HEIGHT, LineMark, header};
use crate::message;
use crate::program::language::AnyLanguage;
use crate::program::with_line_feeds;
use crate::widgets::keys::{self, Owner};
use crate::widgets::tokens::{size, space};
use crate::widgets::{Action, Icon, UiExt, panel};

const FIND: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::F);
const COMMENT: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Slash);
/// An AZERTY keyboard has its slash over the colon.
const COMMENT_ON_AZERTY: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::Colon);

/// How the code is to be shown in this frame.
pub struct Presentation<'a> {
    pub language: AnyLanguage,
    pub font_size: f32,
    /// The name to pick out.
    pub function: &'a str,
    pub mark: Option<LineMark>,
}

#[derive(Default)]
pub struct CodeEditor {
    /// The code as the editor last left it, to tell a change that is made by Undo or by its file.
    known: String,
    /// The selection, in bytes of `known`.
    selection: Range<usize>,
    /// Whether the field has yet to be given that selection.
    has_moved_selection: bool,
    wants_focus: bool,
    has_focus: bool,
    line_to_show: Option<u32>,
    /// The number of the run of typing under way. Each is one step of Undo.
    burst: u64,
    find: Option<FindBar>,
    colouring: Colouring,
}

/// Where the first text differs from the second, as bytes of the first.
fn difference(code: &str, other: &str) -> Range<usize> {
    let length = |(one, _): (char, char)| one.len_utf8();
    let is_same = |(one, other): &(char, char)| one == other;
    let start: usize = code.chars().zip(other.chars()).take_while(is_same).map(length).sum();
    let from_end = code[start..].chars().rev().zip(other[start..].chars().rev());
    start..code.len() - from_end.take_while(is_same).map(length).sum::<usize>()
}

impl CodeEditor {
    /// An editor with its caret at the start of this code.
    pub fn of(code: &str) -> Self {
        Self { known: code.to_owned(), has_moved_selection: true, ..Self::default() }
    }

    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    pub fn has_focus(&self) -> bool {
        self.has_focus
    }

    pub fn scroll_to(&mut self, line: u32) {
        self.line_to_show = Some(line);
    }

    /// Puts the caret at the end of a line, counted from 1.
    pub fn go_to(&mut self, line: u32) {
        self.put_caret(line, self.span_of(line).end);
    }

    /// Puts the caret before the line's first word, so that the margin stays in sight.
    pub fn go_to_start(&mut self, line: u32) {
        let span = self.span_of(line);
        self.put_caret(line, span.end - self.known[span.clone()].trim_start().len());
    }

    fn span_of(&self, line: u32) -> Range<usize> {
        let end = self.known.match_indices('\n').nth((line as usize).saturating_sub(1));
        let end = end.map_or(self.known.len(), |(end, _)| end);
        self.known[..end].rfind('\n').map_or(0, |before| before + 1)..end
    }

    fn put_caret(&mut self, line: u32, caret: usize) {
        self.select(caret..caret);
        self.scroll_to(line);
        self.focus();
    }

    /// Puts a text in the place of the selection.
    pub fn insert(&mut self, code: &mut String, text: &str) {
        self.follow(code);
        let text = with_line_feeds(text);
        code.replace_range(self.selection.clone(), &text);
        let caret = self.selection.start + text.len();
        self.known.clone_from(code);
        self.select(caret..caret);
        self.focus();
    }

    /// The selection, or the whole code if there is none.
    pub fn to_copy<'a>(&self, code: &'a str) -> &'a str {
        code.get(self.selection.clone()).filter(|selected| !selected.is_empty()).unwrap_or(code)
    }

    fn select(&mut self, bytes: Range<usize>) {
        self.selection = bytes;
        self.has_moved_selection = true;
        self.burst += 1;
    }

    /// Takes the caret to a change that was not typed here.
    fn follow(&mut self, code: &str) {
        if self.known != code {
            let caret = difference(code, &self.known).end;
            code.clone_into(&mut self.known);
            self.select(caret..caret);
        }
    }

    /// Edits `code` in place. Changes that come with the same identity are one step of Undo.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        code: &mut String,
        presentation: &Presentation,
        commands: &mut Vec<Command>,
    ) -> Id {
        self.follow(code);
        let id = ui.scope_id().with("code");
        let mut edit = self.show_header(ui, code, presentation.mark);
        if Owner::of(ui.ctx()) == Owner::TextField(id) {
            self.take_home(ui, code);
            edit = edit.or(self.take_keys(ui, presentation.font_size, commands));
        }
        if let Some(edit) = edit {
            let kept = edit.apply(code, self.selection.clone(), presentation.language);
            self.select(kept);
            self.focus();
        }
        self.show_find_bar(ui, code);
        let digits = code.lines().count().max(99).ilog10() + 1;
        let for_numbers = 0.55 * presentation.font_size * digits as f32 + space::PADDING;
        let room = ui.available_rect_before_wrap().shrink2(vec2(1.0, space::TIGHT));
        // The numbers stay in their margin when long lines are scrolled.
        let (margin, for_field) = room.split_left_right_at_x(room.left() + for_numbers.ceil());
        let margin = ui.painter_at(margin);
        let burst = self.burst;
        let area = ScrollArea::both().auto_shrink(false).animated(false).min_scrolled_height(0.0);
        area.show(&mut panel::region(ui, "field", for_field), |ui| {
            self.show_field(ui, id, code, presentation, &margin)
        });
        // What is typed after a whole line has changed is another step.
        self.burst += u64::from(edit.is_some());
        self.known.clone_from(code);
        id.with(burst)
    }

    fn show_header(&mut self, ui: &mut Ui, code: &str, mark: Option<LineMark>) -> Option<LineEdit> {
        let mut edit = None;
        let mut finds = Owner::of(ui.ctx()) != Owner::Dialog
            && ui.input_mut(|input| input.consume_shortcut(&FIND));
        let title = mark.map_or(message!("run-code"), LineMark::title);
        header::header(ui, title, 2.0 * header::ICON, |ui| {
            let comment = Action::new(Icon::Hash, message!("editor-comment"));
            if comment.with_keys(Some(keys::spelt(ui, COMMENT))).bare_icon(ui) {
                edit = Some(LineEdit::ToggleComment);
            }
            let find = Action::new(Icon::Search, message!("editor-find"));
            finds |= find.with_keys(Some(keys::spelt(ui, FIND))).bare_icon(ui);
        });
        if finds {
            self.find.get_or_insert_default().summon(&code[self.selection.clone()]);
        }
        edit
    }

    /// Home goes to the line's first word. From there, the field takes it to the margin.
    fn take_home(&mut self, ui: &Ui, code: &str) {
        let start = start_of_line(code, self.selection.start);
        let first_word = start + indent_of(&code[start..]).len();
        let is_taken = self.selection != (first_word..first_word)
            && ui.input_mut(|it| {
                it.modifiers.is_none() && it.consume_key(Modifiers::NONE, Key::Home)
            });
        if is_taken {
            self.select(first_word..first_word);
        }
    }

    /// Takes the keys that the field would misread or pass over.
    fn take_keys(
        &mut self,
        ui: &Ui,
        font_size: f32,
        commands: &mut Vec<Command>,
    ) -> Option<LineEdit> {
        let take =
            |modifiers, key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key));
        let redos =
            take(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) + take(Modifiers::COMMAND, Key::Y);
        commands.extend(std::iter::repeat_n(Command::Redo, redos));
        commands.extend(std::iter::repeat_n(Command::Undo, take(Modifiers::COMMAND, Key::Z)));
        // The toolkit deletes text at these keys, as Emacs does. People expect Replace or Close.
        for key in [Key::H, Key::K, Key::U, Key::W] {
            take(Modifiers::CTRL, key);
        }
        let page = (ui.available_height() / (font_size * LINE_HEIGHT)) as usize;
        ui.input_mut(|input| turn_pages_into_arrows(&mut input.events, page.saturating_sub(1)));
        let is_pressed = |keys: KeyboardShortcut| take(keys.modifiers, keys.logical_key) > 0;
        if is_pressed(COMMENT) || is_pressed(COMMENT_ON_AZERTY) {
            Some(LineEdit::ToggleComment)
        } else if self.selection.is_empty() {
            None
        } else if take(Modifiers::SHIFT, Key::Tab) > 0 {
            Some(LineEdit::Outdent)
        } else {
            (take(Modifiers::NONE, Key::Tab) > 0).then_some(LineEdit::Indent)
        }
    }

    fn show_find_bar(&mut self, ui: &mut Ui, code: &str) {
        let Some(bar) = &mut self.find else { return };
        let (row, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), size::CONTROL), egui::Sense::hover());
        let line = &mut panel::line(ui, "find", row.shrink2(vec2(space::GAP, 0.0)));
        match bar.show(line, code, self.selection.start) {
            Some(FindRequest::Select(bytes)) => self.select(bytes),
            Some(FindRequest::Close) => {
                self.find = None;
                self.focus();
            }
            None => {}
        }
    }

    fn show_field(
        &mut self,
        ui: &mut Ui,
        id: Id,
        code: &mut String,
        presentation: &Presentation,
        margin: &Painter,
    ) {
        let &Presentation { language, font_size: size, function, mark } = presentation;
        let has_moved = std::mem::take(&mut self.has_moved_selection);
        // The field forgets its selection while the keyboard is elsewhere.
        if has_moved || !self.has_focus {
            let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
            let [start, end] =
                [self.selection.start, self.selection.end].map(|at| cursor_at(code, at));
            state.cursor.set_char_range(Some(CCursorRange::two(start, end)));
            state.store(ui.ctx(), id);
        }
        let underlay = ui.painter().add(Shape::Noop);
        let lettering =
            Lettering { size, is_dark: ui.visuals().dark_mode, function: function.into() };
        let colouring = &mut self.colouring;
        let mut layouter = |ui: &Ui, text: &dyn egui::TextBuffer, _: f32| {
            colouring.lay_out(ui, text.as_str(), language, &lettering)
        };
        let mut typing = Typing { code, language };
        let field =
            TextEdit::multiline(&mut typing).id(id).lock_focus(true).layouter(&mut layouter);
        let field =
            field.font(egui::FontId::monospace(size)).hint_text(ui.tr(message!("editor-hint")));
        let field = field
            .frame(Frame::NONE.inner_margin(Margin::symmetric(space::GAP as i8, 2)))
            .desired_width(f32::INFINITY);
        let output = field.min_size(ui.available_size()).show(ui);
        // The field is named for a screen reader. A tooltip would hide the code.
        let response = output.response.response.clone();
        let name = ui.tr(message!("editor-name"));
        response.widget_info(|| WidgetInfo::labeled(Role::MultilineTextInput, true, &name));
        // The Escape that closes the bar must not also take the keyboard away.
        if self.wants_focus
            && !ui.input(|input| input.key_pressed(Key::Escape) || input.pointer.any_click())
        {
            self.wants_focus = false;
            response.request_focus();
            self.has_moved_selection = true;
        }
        if self.wants_focus {
            ui.ctx().request_repaint();
        }
        // A screen reader points at the part of the field that is in sight.
        let Rect { min, max } = response.rect.intersect(ui.clip_rect());
        let bounds =
            egui::accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into());
        ui.ctx().accesskit_node_builder(id, |node| node.set_bounds(bounds));
        let had_focus = std::mem::replace(&mut self.has_focus, response.has_focus());
        let cursors = output.state.cursor.char_range().unwrap_or_default();
        if (had_focus && self.has_focus)
            || response.interact_pointer_pos().is_some()
            || response.changed()
        {
            self.note_selection(code, cursors, response.changed());
        }

        let page = Page { ui, galley: &output.galley, corner: output.galley_pos };
        let mut shapes = Vec::from_iter(mark.and_then(|mark| page.mark(mark)));
        shapes.extend(self.matches_in_sight(&page, code));
        let pair = brackets::beside(&self.colouring.brackets, cursors.primary.index.0);
        shapes.extend(
            pair.filter(|_| self.has_focus).into_iter().flatten().map(|place| page.bracket(place)),
        );
        ui.painter().set(underlay, shapes);
        page.number_lines(margin, size, mark);
        if let Some(line) = self.line_to_show.take().and_then(|line| page.line(line)) {
            ui.scroll_to_rect(line.expand2(vec2(0.0, 2.0 * line.height())), None);
        } else if has_moved {
            let caret = cursors.primary.index.0;
            ui.scroll_to_rect(page.span(caret..caret).expand2(vec2(4.0 * size, size)), None);
        }
    }

    /// A step of Undo ends with a word, and wherever the caret is moved.
    fn note_selection(&mut self, code: &str, cursors: CCursorRange, has_typed: bool) {
        let [start, end]: [CCursor; 2] = cursors.sorted_cursors();
        let selection = byte_at(code, start)..byte_at(code, end);
        let ends_word = code[..selection.start].ends_with(char::is_whitespace);
        if selection != self.selection && (!has_typed || ends_word) {
            self.burst += 1;
        }
        self.selection = selection;
    }

    fn matches_in_sight(&self, page: &Page, code: &str) -> Vec<Shape> {
        /// More would not be on screen together.
        const MOST_AROUND: usize = 200;
        let matches = self.find.iter().flat_map(|bar| bar.matches(code)).collect::<Vec<_>>();
        let first = matches
            .partition_point(|found| found.start < self.selection.start)
            .saturating_sub(MOST_AROUND);
        let shape = |bytes: &Range<usize>| {
            let [start, end] = [bytes.start, bytes.end].map(|at| cursor_at(code, at).index.0);
            page.found(start..end, *bytes == self.selection)
        };
        matches[first..].iter().take(2 * MOST_AROUND).map(shape).collect()
    }
}

/// The field knows the arrows, and not Page Up and Page Down.
fn turn_pages_into_arrows(events: &mut Vec<Event>, lines: usize) {
    for mut event in std::mem::take(events) {
        let mut count = 1;
        if let Event::Key { key: key @ (Key::PageUp | Key::PageDown), .. } = &mut event {
            *key = if *key == Key::PageUp { Key::ArrowUp } else { Key::ArrowDown };
            count = lines;
        }
        events.extend(std::iter::repeat_n(event, count));
    }
}

#[cfg(test)]
mod tests {
    use super::difference;

    #[test]
    fn a_change_is_found_between_what_two_texts_share() {
        assert_eq!(difference("aébc", "ac"), 1..4);
        assert_eq!(difference("aa", "aaa"), 2..2);
        assert_eq!(difference("è", "é"), 0..2);
    }
}
