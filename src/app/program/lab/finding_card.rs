//! The card that tells a student how the question in sight stands, and gives its hints.

use egui::{Align, Rect, RichText, Ui};

use super::student::Hint;
use super::{LabCommand, LabDesk, failure_table};
use crate::app::program::verdict_card::{Card, Look};
use crate::app::program::workbench::Workbench;
use crate::app::program::{ProgramCommand, ProgramView};
use crate::app::{AppContext, Command};
use crate::i18n::{Localizer, Message};
use crate::lab::{Finding, Lab, QuestionStanding, built_in};
use crate::message;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, UiExt};

/// Of the room's height. The rest is for the tree of the case that fails.
const SHARE_ABOVE_TREE: f32 = 0.5;
const SHARE_ALONE: f32 = 0.85;

pub fn paragraph(ui: &mut Ui, sentence: &Message) {
    ui.label(RichText::new(ui.tr(sentence)).size(text::BODY));
}

/// It starts a row, so that it never wraps around a button.
fn aside(ui: &mut Ui, sentence: &Message) {
    ui.end_row();
    ui.hint_label(sentence);
}

fn card_before_check(lab: &Lab, localizer: Localizer) -> Card {
    let is_built_in = built_in::all(localizer.language).iter().any(|it| it.lab.key == lab.key);
    let mut sentences = vec![message!("lab-ready"), message!("lab-ready-why")];
    sentences.extend(lab.solution().is_none().then(|| message!("lab-without-solution")));
    if is_built_in {
        return Card { look: Look::plain(Icon::ListChecks), sentences, action: None };
    }
    sentences.extend([message!("lab-runs-code"), message!("program-no-sandbox")]);
    Card { look: Look::warning(Icon::ShieldAlert), sentences, action: None }
}

impl Workbench {
    fn given_hints(&self, localizer: Localizer) -> Vec<Message> {
        let trial = &self.trial.lab;
        let (Some(copy), Some(finding), Some(fault)) =
            (&trial.copy, trial.finding(), trial.fault())
        else {
            return Vec::new();
        };
        let call = fault
            .first_wrong_hint(&finding.function, copy.source.language, localizer)
            .filter(|_| trial.hint > Hint::None);
        call.into_iter().chain(fault.mend_hint().filter(|_| trial.hint == Hint::Line)).collect()
    }

    /// Shows the card at the top of the room.
    pub fn show_finding(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        labs: &LabDesk,
        app: &mut AppContext,
    ) {
        let Some(lab) = labs.lab() else { return };
        let trial = &self.trial.lab;
        let plain = |icon, sentences| Card { look: Look::plain(icon), sentences, action: None };
        let card = match (&trial.failure, trial.finding().cloned()) {
            _ if trial.is_checking() => plain(Icon::Hourglass, vec![message!("lab-checking")]),
            (Some(cause), _) => Card::not_run(cause, lab.language),
            (None, None) => card_before_check(lab, ui.localizer()),
            (None, Some(finding)) => return self.show_checked(ui, room, &finding, lab, app),
        };
        if card.show(ui, room) {
            app.commands.push(Command::Program(ProgramCommand::AskForInterpreter(lab.language)));
        }
    }

    fn show_checked(
        &mut self,
        ui: &mut Ui,
        room: &mut Rect,
        finding: &Finding,
        lab: &Lab,
        app: &mut AppContext,
    ) {
        let Some(copy) = self.trial.lab.copy.clone() else { return };
        let mut sentences = vec![finding.headline(copy.source.language)];
        let is_outdated = self.trial.lab.is_outdated_by(self.code());
        if is_outdated {
            sentences.push(message!("lab-edited"));
        } else if copy.report.standing() == QuestionStanding::Ok
            && !copy.report.findings.iter().any(Finding::has_catch)
        {
            sentences.push(message!("lab-all-right"));
        }
        let mut details = self.remarks_on_case();
        details.extend(finding.details(&copy.source));
        details.extend(self.given_hints(ui.localizer()));
        let card = Card { look: Look::of_finding(finding), sentences, action: None };
        let is_hint_new = std::mem::take(&mut self.trial.lab.is_hint_new);
        let mut buttons = None;
        let explain = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = space::SNUG;
            ui.add_space(space::TIGHT);
            failure_table::show_with(ui, finding, lab.language, |ui| {
                details.iter().for_each(|sentence| paragraph(ui, sentence));
                // The hint that has just been asked for is the last sentence.
                if is_hint_new {
                    ui.scroll_to_cursor(Some(Align::BOTTOM));
                }
            });
        };
        let share = if finding.fault().is_some() { SHARE_ABOVE_TREE } else { SHARE_ALONE };
        card.show_with(ui, room, share, explain, |ui| {
            if finding.fault().is_some() || self.next_question(finding).is_some() {
                ui.add_space(space::SNUG);
                buttons = ui.horizontal_wrapped(|ui| self.show_buttons(ui, finding, lab)).inner;
            }
        });
        app.commands.extend(buttons.map(|it| Command::Program(ProgramCommand::Lab(it))));
    }

    /// Once this one is right, the index of the first that is not.
    fn next_question(&self, finding: &Finding) -> Option<usize> {
        let is_right = |it: &Finding| it.standing() == QuestionStanding::Ok;
        let findings = &self.trial.lab.copy.as_ref().filter(|_| is_right(finding))?.report.findings;
        findings.iter().position(|it| !is_right(it))
    }

    fn show_buttons(&self, ui: &mut Ui, finding: &Finding, lab: &Lab) -> Option<LabCommand> {
        let trial = &self.trial.lab;
        let mut asked = None;
        let mut offer = |ui: &mut Ui, icon, name, command| {
            let action = Action::new(icon, name);
            // Such a button does not go on to the next row by itself.
            if action.natural_width(ui) > ui.available_size_before_wrap().x {
                ui.end_row();
            }
            if action.labelled(ui) {
                asked = Some(command);
            }
        };
        if let Some(next) = self.next_question(finding) {
            offer(ui, Icon::ArrowRight, message!("lab-next"), LabCommand::TurnTo(next));
        }
        if finding.fault().is_some() {
            offer(ui, Icon::Eye, message!("lab-watch-call"), LabCommand::WatchCase);
            let hints = trial.hints();
            match hints.iter().position(|&hint| hint > trial.hint) {
                Some(rank) => {
                    let name = message!("lab-hint", number = rank + 1, count = hints.len());
                    offer(ui, Icon::Lightbulb, name, LabCommand::Hint(hints[rank]));
                }
                None if trial.is_seeking_hints() => aside(ui, &message!("lab-task-hints")),
                None if hints.is_empty()
                    && lab.solution().is_some()
                    && self.diagnosis().is_none() =>
                {
                    aside(ui, &message!("lab-no-hint"))
                }
                None => {}
            }
        }
        asked
    }

    /// In Watch, the room goes to the run.
    pub fn show_finding_in_brief(&mut self, ui: &mut Ui, room: &mut Rect, app: &mut AppContext) {
        let trial = &self.trial.lab;
        let mut card = Card {
            look: Look::plain(Icon::Info),
            sentences: vec![message!("lab-nothing-to-watch")],
            action: Some(Action::new(Icon::Pencil, message!("lab-back"))),
        };
        if let (Some(copy), Some(finding), Some(fault)) =
            (&trial.copy, trial.finding(), trial.fault())
        {
            card.look = Look::of_question(QuestionStanding::Fault);
            card.sentences = vec![finding.headline(copy.source.language)];
            let hints = self.given_hints(ui.localizer());
            let remarks = self.remarks_on_case();
            if !remarks.is_empty() {
                card.sentences.extend(remarks);
            } else if trial.hint == Hint::None || !trial.hints().contains(&Hint::FirstWrongCall) {
                card.sentences.extend(fault.failure.in_brief(
                    &finding.function,
                    copy.source.language,
                    ui.localizer(),
                ));
            }
            card.sentences.extend(hints);
        }
        if card.show(ui, room) {
            app.commands.push(Command::Program(ProgramCommand::Show(ProgramView::Write)));
        }
    }
}
