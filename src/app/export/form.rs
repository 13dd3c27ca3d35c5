//! The export dialog's form. A choice that cannot apply is dimmed, not hidden, so nothing moves.

use egui::{DragValue, RichText, Role, TextEdit, Ui, WidgetInfo};

use super::{ExportDialog, Subject};
use crate::export::worksheet::{CALLS, Exercise, Obstacle, PUZZLES, Plan};
use crate::export::{Format, Paper};
use crate::i18n::{Message, shortened};
use crate::message;
use crate::model::{Difficulty, Recipe};
use crate::search::Goal;
use crate::watch::{Dialect, TreeStyle};
use crate::widgets::segmented::{self, Segment};
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, UiExt, keys, panel, stepper};

/// Dims the controls if there is an obstacle, and gives the obstacle as their tooltip.
fn unless(ui: &mut Ui, obstacle: Option<Message>, contents: impl FnOnce(&mut Ui)) {
    let scope = ui.add_enabled_ui(obstacle.is_none(), contents);
    if let Some(obstacle) = obstacle {
        let place =
            ui.interact(scope.response.rect, scope.response.id.with("why"), egui::Sense::hover());
        place.on_hover_text(ui.tr(obstacle));
    }
}

fn small<T: Copy + PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, Message)>,
) {
    let segments = options.into_iter().map(|(value, label)| Segment::new(value, label));
    segmented::small(ui, value, &Vec::from_iter(segments));
}

fn caption(ui: &mut Ui, label: Message) {
    ui.label(RichText::new(ui.tr(label)).size(text::NOTE));
}

impl ExportDialog {
    pub(super) fn form(&mut self, ui: &mut Ui) {
        let is_program = self.offer.code.is_some();
        let subjects = [
            (Subject::Worksheet, message!("export-worksheet")),
            (
                Subject::Board,
                if is_program { message!("picture") } else { message!("export-board") },
            ),
            (Subject::Tree, message!("export-tree")),
        ];
        ui.segments(&mut self.export.subject, &subjects);
        panel::scroll_area().show(ui, |ui| {
            ui.set_max_width(ui.available_width() - space::GAP);
            ui.spacing_mut().item_spacing.y = space::SNUG - 1.0;
            self.page(ui);
            match self.export.subject {
                Subject::Board if is_program => ui.hint_label(&message!("export-picture-help")),
                Subject::Board => ui.hint_label(&message!("export-board-help")),
                Subject::Tree => self.tree(ui),
                Subject::Worksheet => self.worksheet(ui),
            }
            keys::scroll_to_focus(ui);
        });
    }

    fn page(&mut self, ui: &mut Ui) {
        let is_worksheet = self.export.subject == Subject::Worksheet;
        let print = &mut self.export.print;
        let field = TextEdit::singleline(&mut print.title);
        let field = field.hint_text(ui.tr(message!("title"))).desired_width(f32::INFINITY);
        let response = ui.add(field.margin(6));
        ui.name(response, Role::TextInput, message!("title"));
        let bare = |text: &str| message!("bare", text = text);
        ui.horizontal(|ui| {
            let formats = Format::ALL.map(|it| (it, bare(&it.extension().to_uppercase())));
            small(ui, &mut print.format, formats);
            let has_paper = is_worksheet || print.format == Format::Pdf;
            unless(ui, (!has_paper).then_some(message!("export-no-paper")), |ui| {
                small(
                    ui,
                    &mut print.paper,
                    [(Paper::A4, bare("A4")), (Paper::Letter, bare("Letter"))],
                );
            });
        });
        ui.tr_checkbox(&mut print.is_black_and_white, message!("export-black-and-white"));
    }

    fn search(&mut self, ui: &mut Ui) {
        let export = &mut self.export;
        let Some(algorithm) = &mut export.algorithm else { return };
        panel::section(ui, message!("export-search"));
        let localizer = ui.localizer();
        let before = (algorithm.name, export.goal);
        ui.horizontal(|ui| {
            let algorithms = self.offer.algorithms.iter().cloned();
            ui.choose(algorithm, algorithms, |entry| localizer.tr(&entry.title));
            if self.offer.has_goal {
                ui.choose(&mut export.goal, [Goal::First, Goal::All], |it| {
                    localizer.tr(it.label())
                });
            }
        });
        if before != (algorithm.name, export.goal) {
            export.choices.calls = None;
            export.is_as_watched = false;
        }
    }

    fn tree(&mut self, ui: &mut Ui) {
        self.search(ui);
        let export = &mut self.export;
        let is_watched = self.offer.has_watched
            && export.algorithm == self.offer.algorithm
            && export.goal == self.offer.goal;
        unless(ui, (!is_watched).then_some(message!("export-needs-watch")), |ui| {
            ui.tr_checkbox(&mut export.is_as_watched, message!("export-as-watched"));
        });
        let styles = [TreeStyle::Boards, TreeStyle::Choices, TreeStyle::Fit];
        let styles = styles.map(|style| (Some(style), style.label()));
        small(
            ui,
            &mut export.style,
            [(None, message!("export-any-style"))].into_iter().chain(styles),
        );
    }

    fn worksheet(&mut self, ui: &mut Ui) {
        self.search(ui);
        // The exercises that suit the board are only known once a worksheet has been made.
        let Some(plan) = self.preview.plan.clone() else { return };
        self.length(ui, &plan);
        panel::section(ui, message!("export-exercises"));
        self.exercises(ui, &plan);
        self.gaps(ui, &plan);
        panel::section(ui, message!("export-copies"));
        if self.offer.code.is_none() {
            self.variants(ui, &plan);
        }
        ui.tr_checkbox(&mut self.export.choices.is_double_sided, message!("export-double-sided"));
        ui.tr_checkbox(&mut self.has_separate_key, message!("export-separate-key"));
    }

    fn gaps(&mut self, ui: &mut Ui, plan: &Plan) {
        const LONGEST: usize = 36;
        let code = self.offer.code.as_ref().filter(|_| plan.exercises.contains(&Exercise::Listing));
        let Some(code) = code else { return };
        panel::section(ui, message!("export-gaps"));
        for (index, line) in code.lines.iter().enumerate().filter(|(_, it)| !it.trim().is_empty()) {
            let mut is_gap = self.export.gaps.contains(&index);
            let label =
                message!("export-line", number = index + 1, code = shortened(line.trim(), LONGEST));
            if ui.tr_checkbox(&mut is_gap, label) && !self.export.gaps.remove(&index) {
                self.export.gaps.insert(index);
            }
        }
    }

    fn variants(&mut self, ui: &mut Ui, plan: &Plan) {
        let choices = &mut self.export.choices;
        unless(ui, (!plan.can_vary).then_some(message!("export-cannot-vary")), |ui| {
            let mut has_variants = choices.has_variants && plan.can_vary;
            if ui.tr_checkbox(&mut has_variants, message!("export-variants")) {
                choices.has_variants = has_variants;
            }
        });
        let has_seed =
            (choices.has_variants && plan.can_vary) || plan.exercises.contains(&Exercise::Puzzles);
        unless(ui, (!has_seed).then_some(message!("export-no-seed")), |ui| {
            ui.horizontal(|ui| {
                let name = ui.tr(message!("export-seed"));
                caption(ui, message!("export-seed"));
                let field = ui.add(DragValue::new(&mut choices.seed).update_while_editing(false));
                field.widget_info(|| WidgetInfo::labeled(Role::SpinButton, true, &name));
                if Action::new(Icon::Dices, message!("export-draw-again")).labelled(ui) {
                    choices.seed = Recipe::any_seed();
                }
            });
        });
    }

    fn length(&mut self, ui: &mut Ui, plan: &Plan) {
        let choices = &mut self.export.choices;
        if self.offer.code.is_none() {
            small(ui, &mut choices.dialect, Dialect::ALL.map(|dialect| (dialect, dialect.label())));
        }
        let follows_calls = plan.exercises.iter().any(|exercise| exercise.follows_calls());
        unless(ui, (!follows_calls).then_some(message!("export-no-calls")), |ui| {
            ui.horizontal(|ui| {
                caption(ui, message!("export-calls"));
                let mut calls = choices.calls.unwrap_or(plan.calls).clamp(CALLS.min, CALLS.max);
                if stepper::show(ui, message!("export-calls"), &mut calls, CALLS) {
                    choices.calls = Some(calls);
                }
                let extent = if plan.is_cut_short {
                    message!("export-start")
                } else {
                    message!("export-whole")
                };
                ui.hint_label(&extent);
            });
        });
    }

    fn exercises(&mut self, ui: &mut Ui, plan: &Plan) {
        let choices = &mut self.export.choices;
        let mut ticked = choices.exercises.clone().unwrap_or_else(|| plan.exercises.clone());
        for exercise in Exercise::ALL {
            let obstacle = match plan.obstacles.get(&exercise) {
                Some(Obstacle::NotForProblem) => continue,
                Some(Obstacle::NotForBoard(cause)) => Some(cause.clone()),
                None => None,
            };
            let mut is_ticked = ticked.contains(&exercise) && obstacle.is_none();
            unless(ui, obstacle, |ui| {
                if ui.tr_checkbox(&mut is_ticked, exercise.title()) {
                    if !ticked.remove(&exercise) {
                        ticked.insert(exercise);
                    }
                    choices.exercises = Some(ticked.clone());
                }
            });
        }
        if plan.obstacles.contains_key(&Exercise::Puzzles) {
            return;
        }
        let has_puzzles = ticked.contains(&Exercise::Puzzles);
        unless(ui, (!has_puzzles).then_some(message!("export-no-puzzles")), |ui| {
            ui.horizontal(|ui| {
                let mut count = choices.puzzles.unwrap_or(plan.puzzles);
                if stepper::show(ui, message!("export-puzzles"), &mut count, PUZZLES) {
                    choices.puzzles = Some(count);
                }
                small(ui, &mut choices.difficulty, Difficulty::ALL.map(|it| (it, it.label())));
            });
        });
    }
}
