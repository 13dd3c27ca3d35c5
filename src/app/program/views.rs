//! What the tab shows under its tools: a welcome, a file that waits to be run, or a run.

use egui::{Rect, RichText, Ui, vec2};

use super::verdict_card::{Card, Look};
use super::{Outcome, ProgramCommand, ProgramTab};
use crate::app::views::watch::Highlights;
use crate::app::{AppContext, Command, View};
use crate::message;
use crate::program::{Standing, examples};
use crate::widgets::tokens::{size, space, text};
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

impl ProgramTab {
    pub(super) fn show_view(&mut self, ui: &mut Ui, app: &mut AppContext) {
        let mut room = ui.available_rect_before_wrap();
        if !app.is_presenting {
            self.header(ui, room.with_max_y(room.top() + size::BAR), app);
            room.min.y += size::BAR;
        }
        if self.view == View::Folder {
            if let Some(row) = self.class.show(ui, room, app) {
                self.open_row(row, self.class.checked_with.clone(), app);
                self.view = View::Watch;
            }
        } else if self.source.is_none() {
            self.welcome(ui, room, app);
        } else {
            let suggestion = self.suggested_call();
            if self.inputs.show(ui, &mut room, suggestion.as_deref()) {
                app.commands.push(Command::Solve);
            }
            self.show_card(ui, &mut room, app);
            self.show_program(&mut panel::region(ui, "view", room), app);
        }
    }

    fn suggested_call(&self) -> Option<String> {
        Some(self.outcome.as_ref()?.analysis.recording.ending.suggested_call()?.to_owned())
    }

    fn card(&self) -> Option<(Card, Offer)> {
        let name = self.source.as_ref()?.name.as_str();
        let card = |look, sentences, action| Card { look, sentences, action };
        Some(match (&self.failure, &self.outcome) {
            _ if self.is_running() => {
                let sentences =
                    vec![message!("program-running", file = name), message!("program-running-why")];
                (card(Look::plain(Icon::Hourglass), sentences, None), Offer::Nothing)
            }
            (Some(cause), _) => (Card::not_run(cause), Offer::ChooseInterpreter),
            _ if self.has_changed_on_disk => {
                let action = Action::new(Icon::RotateCw, message!("program-run-new"));
                let sentences =
                    vec![message!("program-changed", file = name), message!("program-changed-why")];
                (card(Look::warning(Icon::FilePen), sentences, Some(action)), Offer::Run)
            }
            // A lesson's own banner asks the question.
            _ if self.hides_verdict && self.scene_settings.is_some() => return None,
            _ if self.hides_verdict => {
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
            (None, Some(Outcome { analysis, .. })) if self.suggested_call().is_some() => {
                let action = Action::new(Icon::Play, message!("program-make-call"));
                let look = Look::of(analysis.verdict().standing);
                (card(look, analysis.sentences(), Some(action)), Offer::MakeSuggestedCall)
            }
            (None, Some(Outcome { analysis, script, .. })) => {
                let verdict = analysis.verdict();
                let blamed = script.as_ref().and_then(|it| it.call_at(it.fault_step()?));
                let action = blamed.map(|call| {
                    Action::new(Icon::ArrowRight, message!("program-go-to", call = call.number()))
                });
                let mut sentences = analysis.sentences();
                // An example with no board is known to be right.
                if self.example.is_some() && self.hints == Default::default() {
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
                Offer::Run => app.commands.push(Command::Solve),
                Offer::MakeSuggestedCall => {
                    self.inputs.set_call(&self.suggested_call().unwrap_or_default());
                    app.commands.push(Command::Solve);
                }
                Offer::ChooseInterpreter => {
                    app.commands.push(Command::Program(ProgramCommand::AskForInterpreter))
                }
                Offer::ShowVerdict => self.hides_verdict = false,
                Offer::GoToFault => self.go_to_fault(),
            }
        }
    }

    fn show_program(&mut self, ui: &mut Ui, app: &mut AppContext) {
        if let Some(Outcome { script: Some(script), .. }) = &self.outcome {
            let settings = self.scene_settings.clone().unwrap_or_else(|| app.watch.clone());
            return self.watch.show(ui, script, !self.hides_verdict, &settings, app);
        }
        if let Some(Outcome { analysis, .. }) = &self.outcome {
            return self.watch.show_without_calls(ui, analysis, app);
        }
        let Some(source) =
            self.source.as_ref().filter(|_| self.example.is_none() || self.work.is_none())
        else {
            return;
        };
        panel::paint_card(ui, ui.max_rect());
        self.bare_source.show(ui, source, "", Highlights::default());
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
                for example in &examples::ALL {
                    if ui.tr_button(example.title.clone()) {
                        self.open_example(example, app);
                    }
                }
            });
            keys::scroll_to_focus(ui);
        });
    }
}
