//! What the workbench's card says, and what its button does.

use egui::{Rect, Ui};

use super::verdict_card::{Card, Look};
use super::work::JudgedRun;
use super::workbench::Workbench;
use super::{ProgramCommand, ProgramView};
use crate::app::{AppContext, Command};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::program::Standing;
use crate::program::language::AnyLanguage;
use crate::widgets::{Action, Icon, UiExt};

#[derive(Clone, Copy)]
enum Offer {
    Run,
    MakeSuggestedCall,
    ChooseInterpreter(AnyLanguage),
    ShowVerdict,
    WatchCall(u32),
    EditLine(u32),
}

impl Offer {
    fn action(self) -> Action {
        match self {
            Self::Run => Action::new(Icon::RotateCw, message!("program-run-new")),
            Self::MakeSuggestedCall => Action::new(Icon::Play, message!("program-make-call")),
            Self::ChooseInterpreter(language) => Card::choosing_interpreter(language),
            Self::ShowVerdict => Action::new(Icon::Eye, message!("program-show-verdict")),
            Self::WatchCall(call) => {
                Action::new(Icon::ArrowRight, message!("program-go-to", call = call))
            }
            Self::EditLine(line) => {
                Action::new(Icon::Pencil, message!("program-edit-line", line = line))
            }
        }
    }
}

struct Report {
    look: Look,
    sentences: Vec<Message>,
    offer: Option<Offer>,
}

impl Workbench {
    fn report(&self, localizer: Localizer) -> Option<Report> {
        let report = |look, sentences, offer| Report { look, sentences, offer };
        let trial = &self.trial;
        Some(match (&trial.failure, &trial.run) {
            _ if self.is_running() => {
                let running = message!("program-running", file = self.name(localizer));
                report(
                    Look::plain(Icon::Hourglass),
                    vec![running, message!("program-running-why")],
                    None,
                )
            }
            (Some(cause), _) => {
                let language = self.document.draft.language();
                let Card { look, sentences, .. } = Card::not_run(cause, language);
                report(look, sentences, Some(Offer::ChooseInterpreter(language)))
            }
            _ if self.is_run_outdated() => {
                let sentences = vec![message!("program-changed"), message!("program-changed-why")];
                report(Look::warning(Icon::FilePen), sentences, Some(Offer::Run))
            }
            // A lesson's own banner asks the question.
            _ if trial.hides_verdict && self.scene_settings.is_some() => return None,
            _ if trial.hides_verdict => {
                let sentences = vec![message!("program-hidden"), message!("program-hidden-why")];
                report(Look::plain(Icon::Bug), sentences, Some(Offer::ShowVerdict))
            }
            (None, None) if self.work.is_some() => {
                report(Look::plain(Icon::Hourglass), vec![message!("program-task-judging")], None)
            }
            (None, None) if self.code().trim().is_empty() => return None,
            (None, None) => {
                let sentences = vec![message!("program-ready"), message!("program-no-sandbox")];
                report(Look::warning(Icon::ShieldAlert), sentences, None)
            }
            // Its remarks would only give the scene's answer away.
            (None, Some(run)) if self.scene_settings.is_some() && run.analysis.is_unchecked() => {
                return None;
            }
            (None, Some(run)) => self.report_of(run),
        })
    }

    fn report_of(&self, JudgedRun { analysis, script, .. }: &JudgedRun) -> Report {
        let verdict = analysis.verdict();
        let mut sentences = analysis.sentences();
        // An example with no board is known to be right.
        if self.example().is_some() && self.trial.hints == Default::default() {
            sentences.retain(|sentence| sentence.key() != "unknown-no-board-why");
        }
        let has_nothing_to_judge =
            ["unknown-no-board", "unknown-call-misses", "unknown-no-recursion"]
                .contains(&verdict.headline.key());
        if has_nothing_to_judge && self.trial.lab.is_open() {
            let sentences = vec![message!("unknown-no-board"), message!("lab-run-why")];
            return Report { look: Look::of(verdict.standing), sentences, offer: None };
        }
        sentences.extend(script.as_ref().and_then(|script| script.caveat()));
        // A line that does not compile, or that loops, needs a look though it is no fault.
        let look = match (verdict.standing, verdict.line) {
            (Standing::Unknown | Standing::Unfinished, Some(_)) => {
                Look::warning(Icon::TriangleAlert)
            }
            (standing, _) => Look::of(standing),
        };
        let blamed = script.as_ref().and_then(|it| it.call_at(it.fault_step()?));
        let offer = match blamed {
            _ if self.trial.suggested_call().is_some() && !verdict.is_line_wrong => {
                Some(Offer::MakeSuggestedCall)
            }
            Some(call) => Some(Offer::WatchCall(call.number())),
            // The line that shows a wrong answer is seldom the one to mend.
            None if script.is_some() && !verdict.is_line_wrong => None,
            None => verdict.line.map(Offer::EditLine),
        };
        Report { look, sentences, offer }
    }

    /// Shows the card at the top of the room.
    pub fn show_card(&mut self, ui: &mut Ui, room: &mut Rect, app: &mut AppContext) {
        let Some(Report { look, sentences, offer }) = self.report(ui.localizer()) else { return };
        let card = Card { look, sentences, action: offer.map(Offer::action) };
        if card.show(ui, room) {
            app.commands.extend(offer.and_then(|offer| self.take_up(offer)).map(Command::Program));
        }
    }

    fn take_up(&mut self, offer: Offer) -> Option<ProgramCommand> {
        Some(match offer {
            Offer::Run => ProgramCommand::Run,
            Offer::MakeSuggestedCall => {
                self.trial.inputs.call = self.trial.suggested_call()?;
                ProgramCommand::Run
            }
            Offer::ChooseInterpreter(language) => ProgramCommand::AskForInterpreter(language),
            Offer::ShowVerdict => {
                self.trial.hides_verdict = false;
                self.is_run_fresh = true;
                return None;
            }
            Offer::WatchCall(_) => {
                self.go_to_fault();
                ProgramCommand::Show(ProgramView::Watch)
            }
            Offer::EditLine(line) => {
                self.editor.go_to(line);
                ProgramCommand::Show(ProgramView::Write)
            }
        })
    }
}
