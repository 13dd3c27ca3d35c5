//! The teacher's view of a lab: making it from a solution, editing its questions, and handing it out.

use std::sync::Arc;

use egui::{FontId, Id, Rect, RichText, Role, ScrollArea, TextEdit, Ui};

use super::finding_card::paragraph;
use super::{LabCommand, LabDesk, LabOutput};
use crate::app::kept::WorkingCopy;
use crate::app::program::ProgramCommand;
use crate::app::program::finder::Finder;
use crate::app::program::verdict_card::{Card, Look};
use crate::app::{AppContext, Command};
use crate::cancel::CancelCheck;
use crate::document::Fingerprint;
use crate::error::Error;
use crate::i18n::{Message, joined};
use crate::lab::{Comparison, Key, Lab, Question, QuestionCases, Review};
use crate::message;
use crate::program::Source;
use crate::program::language::AnyLanguage;
use crate::program::running::Interpreter;
use crate::widgets::panel::Columns;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, UiExt, panel};
use crate::worker::task::{Task, TaskProgress};

enum Reviewed {
    /// The program in the editor. See [`Lab::updated`] for the earlier lab.
    NewSolution {
        review: Review,
        earlier: Box<Lab>,
    },
    OpenLab(Review),
}

#[derive(Default)]
pub struct Authoring {
    /// The latest review, with the fingerprint of its lab.
    review: Option<(Fingerprint, Review)>,
    reviewing: Option<Task<Reviewed>>,
    /// Why the last review has failed.
    failure: Option<Message>,
}

impl Authoring {
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn forget_failure(&mut self) {
        self.failure = None;
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn task(&self) -> Option<Arc<TaskProgress>> {
        self.reviewing.as_ref().map(Task::progress)
    }

    pub fn stop(&mut self) {
        if self.reviewing.take().is_some() {
            self.review = None;
        }
    }

    fn start(
        &mut self,
        language: AnyLanguage,
        app: &AppContext,
        job: impl FnOnce(&Interpreter, CancelCheck) -> Result<Reviewed, Error> + Send + 'static,
    ) {
        let finder = Finder::of(app);
        let task = Task::start(message!("lab-task-reviewing"), app.wake.clone(), move |progress| {
            let cancel_check = || progress.check_cancelled();
            job(&finder.find(language, &cancel_check)?, &cancel_check)
                .inspect_err(|_| finder.forget())
        });
        self.failure = None;
        self.reviewing = Some(task);
    }
}

/// Returns the field's identity while it has the keyboard.
fn text_field(ui: &mut Ui, field: TextEdit, name: Message) -> Option<Id> {
    let response = ui.add(field.hint_text(ui.tr(&name)).desired_width(f32::INFINITY).margin(6));
    ui.name(response.clone(), Role::TextInput, name);
    response.has_focus().then_some(response.id)
}

fn show_cases(ui: &mut Ui, question: &QuestionCases, language: AnyLanguage) {
    const ROW_HEIGHT: f32 = 20.0;
    const HEIGHT: f32 = 9.0 * ROW_HEIGHT;
    let font = FontId::monospace(text::SMALL);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    ScrollArea::both()
        .max_height(HEIGHT)
        .min_scrolled_height(HEIGHT)
        .auto_shrink([false, true])
        .show_rows(ui, ROW_HEIGHT, question.cases.len(), |ui, in_sight| {
            for case in &question.cases[in_sight] {
                ui.horizontal(|ui| {
                    ui.label(
                        RichText::new(case.told(&question.function, language)).font(font.clone()),
                    )
                });
            }
        });
}

/// How a question is compared cannot change in a lab that has only its cases.
fn show_question(
    ui: &mut Ui,
    question: &mut Question,
    cases: Option<&QuestionCases>,
    has_solution: bool,
    language: AnyLanguage,
) -> Option<Id> {
    ui.separator();
    ui.horizontal_wrapped(|ui| {
        ui.add_enabled_ui(has_solution, |ui| {
            ui.checkbox(
                &mut question.is_asked,
                RichText::new(&question.heading).font(FontId::monospace(text::BODY)),
            );
        });
    });
    if !question.is_asked {
        return None;
    }
    let name = message!("lab-statement", function = question.function.as_str());
    let typing = text_field(ui, TextEdit::multiline(&mut question.statement).desired_rows(1), name);
    ui.horizontal_wrapped(|ui| {
        let localizer = ui.localizer();
        ui.add_enabled_ui(has_solution, |ui| {
            ui.choose(&mut question.comparison, Comparison::ALL, |it| localizer.tr(it.label()))
        });
        if let Some(cases) = cases {
            ui.hint_label(&cases.summary());
        }
    });
    if let Some(cases) = cases.filter(|it| !it.cases.is_empty()) {
        ui.collapsing(ui.tr(message!("lab-show-cases")), |ui| show_cases(ui, cases, language));
    }
    typing
}

impl LabDesk {
    pub(super) fn review_solution(&mut self, solution: Source, app: &AppContext) {
        let lab = self.document.committed().clone();
        self.authoring.start(solution.language, app, move |interpreter, cancel_check| {
            let review = Review::of_solution(&solution, interpreter, cancel_check)?;
            // The new solution may be there to replace one that is of no use.
            let earlier = lab.unedited(interpreter, cancel_check).unwrap_or_default();
            Ok(Reviewed::NewSolution { review, earlier: Box::new(earlier) })
        });
    }

    pub(super) fn review_lab(&mut self, app: &AppContext) {
        let lab = self.document.committed().clone();
        self.authoring.start(lab.language, app, move |interpreter, cancel_check| {
            Review::of_lab(lab, interpreter, cancel_check).map(Reviewed::OpenLab)
        });
    }

    fn take_solution(&mut self, earlier: &Lab, newer: &Lab, app: &mut AppContext) {
        let Some(lab) = self.lab() else {
            return self.document.replace(WorkingCopy::unsaved(newer.clone()), ());
        };
        let updated = lab.updated(earlier, newer);
        let is_gone =
            |old: &&Question| updated.questions.iter().all(|it| it.function != old.function);
        let gone = joined(lab.asked().filter(is_gone).map(|it| &it.function), ", ");
        app.mention(if gone.is_empty() {
            message!("lab-updated")
        } else {
            message!("lab-updated-without", questions = gone)
        });
        if lab.solution().is_some() {
            self.document.draft = updated;
            self.document.commit((), None);
        } else {
            // Saving must not write the solution into the file that students are given.
            self.document.replace(WorkingCopy::unsaved(updated), ());
        }
    }

    pub(super) fn follow_review(&mut self, app: &mut AppContext) {
        let review = match Task::take_result(&mut self.authoring.reviewing) {
            Some(Ok(Reviewed::OpenLab(review))) => review,
            Some(Ok(Reviewed::NewSolution { review, earlier })) => {
                self.take_solution(&earlier, &review.lab, app);
                review
            }
            Some(Err(Error::Failed(cause))) => return self.authoring.failure = Some(cause),
            Some(Err(Error::Cancelled)) | None => return,
        };
        self.authoring.review = Some((review.lab.checking_fingerprint(), review));
        self.follow_document();
        self.keep_review_current(app);
    }

    /// The teacher has had this very solution run, and has since changed what is asked of it.
    fn keep_review_current(&mut self, app: &AppContext) {
        let (Some(open), Some((fingerprint, review))) = (&self.open, &self.authoring.review) else {
            return;
        };
        let is_idle = self.authoring.reviewing.is_none() && self.authoring.failure.is_none();
        if is_idle && *fingerprint != open.fingerprint && review.lab.key == open.lab.key {
            self.review_lab(app);
        }
    }

    fn current_review(&self) -> Option<&Review> {
        let (fingerprint, review) = self.authoring.review.as_ref()?;
        (*fingerprint == self.open()?.fingerprint).then_some(review)
    }

    /// `program` is the name of the one in the editor, unless that is empty.
    fn card(&self, program: Option<&str>) -> (Card, Option<Command>) {
        let card = |look, sentences| Card { look, sentences, action: None };
        let warning = |headline, name, command: LabCommand| {
            let sentences =
                vec![headline, message!("lab-must-run"), message!("program-no-sandbox")];
            let action = Some(Action::new(Icon::Play, name));
            (
                Card { look: Look::warning(Icon::ShieldAlert), sentences, action },
                Some(command.into()),
            )
        };
        match (self.lab(), self.current_review(), program) {
            _ if self.authoring.reviewing.is_some() => {
                (card(Look::plain(Icon::Hourglass), vec![message!("lab-task-reviewing")]), None)
            }
            _ if let Some(cause) = &self.authoring.failure => (
                card(
                    Look::warning(Icon::TriangleAlert),
                    [message!("lab-not-made"), cause.clone()]
                        .into_iter()
                        .chain(self.lab().map(|_| message!("lab-unchanged")))
                        .collect(),
                ),
                None,
            ),
            (None, _, None) => (
                card(
                    Look::plain(Icon::ListChecks),
                    vec![message!("lab-welcome"), message!("lab-welcome-why")],
                ),
                None,
            ),
            (None, _, Some(file)) => warning(
                message!("lab-offer", file = file),
                message!("lab-make"),
                LabCommand::TakeSolution,
            ),
            (Some(lab), ..) if lab.solution().is_none() => (
                card(
                    Look::plain(Icon::Info),
                    vec![message!("lab-cases-alone"), message!("lab-without-solution")],
                ),
                None,
            ),
            (Some(_), None, _) => {
                warning(message!("lab-not-reviewed"), message!("lab-review"), LabCommand::Review)
            }
            (Some(_), Some(review), _) => {
                let cases: usize = review.cases.iter().map(|it| it.cases.len()).sum();
                let mut sentences =
                    vec![message!("lab-reviewed", questions = review.cases.len(), cases = cases)];
                let warnings = review.warnings();
                if warnings.is_empty() {
                    sentences.push(message!("lab-all-reached"));
                    return (card(Look::plain(Icon::ListChecks), sentences), None);
                }
                sentences.push(message!("lab-add-calls"));
                (card(Look::warning(Icon::TriangleAlert), sentences), None)
            }
        }
    }

    pub fn show_to_teacher(
        &mut self,
        ui: &mut Ui,
        mut room: Rect,
        program: Option<&str>,
        app: &mut AppContext,
    ) {
        self.keep_review_current(app);
        let (card, command) = self.card(program);
        let warnings = self
            .current_review()
            .map(|it| [it.warnings(), it.remarks()].concat())
            .unwrap_or_default();
        let is_clicked = card.show_with(
            ui,
            &mut room,
            0.35,
            |ui| warnings.iter().for_each(|it| paragraph(ui, it)),
            |_| {},
        );
        app.commands.extend(command.filter(|_| is_clicked));
        if self.lab().is_none() {
            return panel::side(ui, room, |ui| paragraph(ui, &message!("lab-how-to")));
        }
        let Columns { main, side } = Columns::of(room);
        let typing =
            panel::side(&mut panel::region(ui, "questions", main), main, |ui| self.show_fields(ui));
        self.document.commit((), typing);
        self.follow_document();
        panel::side(ui, side, |ui| self.show_handing_out(ui, app));
    }

    fn show_fields(&mut self, ui: &mut Ui) -> Option<Id> {
        let lab = &mut self.document.draft;
        let has_solution = lab.solution().is_some();
        let cases = match (&lab.key, &self.authoring.review) {
            (Key::Cases(cases), _) => &cases[..],
            (key, Some((_, review))) if review.lab.key == *key => &review.cases,
            _ => &[],
        };
        let mut typing = text_field(
            ui,
            TextEdit::singleline(&mut lab.title).font(FontId::proportional(text::LEAD)),
            message!("title"),
        );
        let introduction = TextEdit::multiline(&mut lab.introduction).desired_rows(1);
        typing = typing.or(text_field(ui, introduction, message!("lab-introduction")));
        for question in &mut lab.questions {
            let cases = cases.iter().find(|it| it.function == question.function);
            let shown = ui.push_id(question.function.clone(), |ui| {
                show_question(ui, question, cases, has_solution, lab.language)
            });
            typing = typing.or(shown.inner);
        }
        panel::section(ui, message!("sheet-given-code"));
        let field = TextEdit::multiline(&mut lab.given_code)
            .font(FontId::monospace(text::NOTE))
            .desired_rows(2);
        typing.or(text_field(ui, field, message!("lab-given-code")))
    }

    fn show_handing_out(&self, ui: &mut Ui, app: &mut AppContext) {
        let write = |output| Command::Program(ProgramCommand::AskWhereToWrite(output));
        let has_solution = self.lab().is_some_and(|lab| lab.solution().is_some());
        let unreviewed =
            (has_solution && self.current_review().is_none()).then(|| message!("lab-not-reviewed"));
        let offers = [
            (Icon::Save, message!("lab-save"), message!("lab-save-why"), Command::Save, None),
            (
                Icon::FileLock,
                LabOutput::CasesAlone.label(),
                message!("lab-cases-alone-why"),
                write(LabOutput::CasesAlone),
                unreviewed,
            ),
            (
                Icon::Printer,
                LabOutput::Questions.label(),
                message!("lab-sheet-why"),
                write(LabOutput::Questions),
                None,
            ),
        ];
        for (icon, name, why, command, obstacle) in
            offers.into_iter().skip(usize::from(!has_solution))
        {
            if Action::new(icon, name).blocked_by(obstacle).labelled(ui) {
                app.commands.push(command);
            }
            ui.hint_label(&why);
            ui.add_space(space::GAP);
        }
    }
}
