//! What the workbench shows under its tools: a welcome, a file that waits to be run, or a run.

use egui::{Rect, RichText, Ui, vec2};

use super::ProgramCommand;
use super::verdict_card::{Card, Look};
use super::work::JudgedRun;
use super::workbench::Workbench;
use crate::app::views::watch::Highlights;
use crate::app::{AppContext, Command};
use crate::message;
use crate::program::Standing;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{space, text};
use crate::widgets::{Action, Icon, Tone, UiExt, keys, panel};

/// What the button of the card does.
#[derive(Clone, Copy)]
enum Offer {
    Nothing,
    Run,
    MakeSuggestedCall,
    ChooseInterpreter,
    ShowVerdict,
    GoToFault,
}

impl Workbench {
    pub fn show(&mut self, ui: &mut Ui, mut room: Rect, app: &mut AppContext) {
        let Some(program) = &mut self.program else { return self.welcome(ui, room, app) };
        let suggestion = program.suggested_call();
        if program.inputs.show(ui, &mut room, suggestion.as_deref()) {
            app.commands.push(Command::Program(ProgramCommand::Run));
        }
        // On the stage, the scene's own answer tells the verdict.
        if !Projection::is_on(ui) {
            self.show_card(ui, &mut room, app);
        }
        self.show_program(&mut panel::region(ui, "view", room), app);
    }

    fn card(&self) -> Option<(Card, Offer)> {
        let program = self.program.as_ref()?;
        let name = program.source.name.as_str();
        let card = |look, sentences, action| Card { look, sentences, action };
        Some(match (&program.failure, &program.run) {
            _ if self.is_running() => {
                let sentences =
                    vec![message!("program-running", file = name), message!("program-running-why")];
                (card(Look::plain(Icon::Hourglass), sentences, None), Offer::Nothing)
            }
            (Some(cause), _) => (Card::not_run(cause), Offer::ChooseInterpreter),
            _ if program.has_changed_on_disk => {
                let action = Action::new(Icon::RotateCw, message!("program-run-new"));
                let sentences =
                    vec![message!("program-changed", file = name), message!("program-changed-why")];
                (card(Look::warning(Icon::FilePen), sentences, Some(action)), Offer::Run)
            }
            // A lesson's own banner asks the question.
            _ if program.hides_verdict && self.scene_settings.is_some() => return None,
            _ if program.hides_verdict => {
                let action = Action::new(Icon::Eye, message!("program-show-verdict"));
                let sentences = vec![message!("program-hidden"), message!("program-hidden-why")];
                (card(Look::plain(Icon::Bug), sentences, Some(action)), Offer::ShowVerdict)
            }
            (None, None) if self.work.is_some() => (
                card(Look::plain(Icon::Hourglass), vec![message!("program-task-judging")], None),
                Offer::Nothing,
            ),
            (None, None) => {
                let sentences = vec![message!("program-ready"), message!("program-no-sandbox")];
                (card(Look::warning(Icon::ShieldAlert), sentences, None), Offer::Nothing)
            }
            (None, Some(JudgedRun { analysis, .. })) if program.suggested_call().is_some() => {
                let action = Action::new(Icon::Play, message!("program-make-call"));
                let look = Look::of(analysis.verdict().standing);
                (card(look, analysis.sentences(), Some(action)), Offer::MakeSuggestedCall)
            }
            (None, Some(JudgedRun { analysis, script, .. })) => {
                let verdict = analysis.verdict();
                let blamed = script.as_ref().and_then(|it| it.call_at(it.fault_step()?));
                let action = blamed.map(|call| {
                    Action::new(Icon::ArrowRight, message!("program-go-to", call = call.number()))
                });
                let mut sentences = analysis.sentences();
                // An example with no board is known to be right.
                if program.example.is_some() && program.hints == Default::default() {
                    sentences.retain(|sentence| sentence.key() != "unknown-no-board-why");
                }
                sentences.extend(script.as_ref().and_then(|script| script.caveat()));
                // A line that does not compile, or that loops, needs a look though it is no fault.
                let look = match (verdict.standing, verdict.line) {
                    (Standing::Unknown | Standing::Unfinished, Some(_)) => {
                        Look::warning(Icon::TriangleAlert)
                    }
                    (standing, _) => Look::of(standing),
                };
                (card(look, sentences, action), Offer::GoToFault)
            }
        })
    }

    fn show_card(&mut self, ui: &mut Ui, room: &mut Rect, app: &mut AppContext) {
        let Some((card, offer)) = self.card() else { return };
        if card.show(ui, room) {
            match offer {
                Offer::Nothing => {}
                Offer::Run => app.commands.push(Command::Program(ProgramCommand::Run)),
                Offer::MakeSuggestedCall => {
                    if let Some(program) = &mut self.program {
                        program.inputs.set_call(&program.suggested_call().unwrap_or_default());
                    }
                    app.commands.push(Command::Program(ProgramCommand::Run));
                }
                Offer::ChooseInterpreter => {
                    app.commands.push(Command::Program(ProgramCommand::AskForInterpreter))
                }
                Offer::ShowVerdict => self.hide_verdict(false),
                Offer::GoToFault => self.go_to_fault(),
            }
        }
    }

    fn show_program(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let Some(program) = &mut self.program else { return };
        match &program.run {
            Some(JudgedRun { script: Some(script), .. }) => {
                let settings = self.scene_settings.clone().unwrap_or_else(|| app.watch.clone());
                self.watch.show(ui, script, program.blame(), &settings, app);
            }
            Some(run) => self.watch.show_without_calls(ui, &run.analysis, app),
            // The run of an example is about to come, and its bare code would only flicker.
            None if program.example.is_some() && self.work.is_some() => {}
            None => {
                panel::paint_card(ui, ui.max_rect());
                program.source_pane.show(ui, &program.source, "", Highlights::default());
            }
        }
    }

    fn welcome(&mut self, ui: &mut Ui, room: Rect, app: &mut AppContext) {
        const WIDEST: f32 = 760.0;
        panel::paint_card(ui, room);
        let width = WIDEST.min(room.width() - 4.0 * space::PADDING);
        let column = Rect::from_center_size(
            room.center(),
            vec2(width, room.height() - 3.0 * space::PADDING),
        );
        panel::scroll_area().show(&mut panel::region(ui, "welcome", column), |ui| {
            ui.spacing_mut().item_spacing.y = space::PADDING;
            ui.headline(Tone::Plain, &message!("program-welcome"));
            ui.label(RichText::new(ui.tr(message!("program-about"))).size(text::BODY));
            if Action::new(Icon::FolderOpen, message!("program-open")).labelled(ui) {
                app.commands.push(Command::Open);
            }
            ui.hint_label(&message!("program-no-sandbox"));
            panel::section(ui, message!("program-examples"));
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.y = space::SNUG;
                self.list_examples(ui, app);
            });
            keys::scroll_to_focus(ui);
        });
    }
}
