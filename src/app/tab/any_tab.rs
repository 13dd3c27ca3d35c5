//! What the shell can ask of any tab.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use super::{BoardTab, Staging, View};
use crate::app::export::{Export, Offer, Pages};
use crate::app::kept::{AnyCopy, Destination};
use crate::app::program::ProgramTab;
use crate::app::views::watch::Whereabouts;
use crate::app::{AppContext, Command};
use crate::error::Error;
use crate::i18n::{Localizer, Message};
use crate::lesson::{SceneBoard, Screen, ViewState};
use crate::model::{Instructions, Texts};
use crate::watch::Seek;
use crate::widgets::{Icon, Notice};
use crate::worker::task::{Task, TaskProgress};

pub trait AnyTab {
    fn name(&self) -> &'static str;
    /// See [`Texts::tab_title`].
    fn family(&self) -> &'static str {
        self.texts().tab_title.key()
    }
    fn texts(&self) -> &'static Texts;
    fn icon(&self) -> Icon;
    /// The commands that show each of the tab's views.
    fn views(&self) -> Vec<Command>;
    /// The command that shows the view in sight.
    fn view(&self) -> Command;
    /// What the view in sight is for, in a sentence.
    fn purpose(&self) -> Message;
    /// The command that a shortcut or an entry of the menus stands for in this tab.
    fn own_command(&self, command: Command) -> Command {
        command
    }
    fn is_searching(&self) -> bool;
    /// A name for a first file of this tab, without its extension.
    fn suggested_stem(&self, localizer: Localizer) -> String {
        localizer.tr(&self.texts().title).to_lowercase()
    }

    fn path(&self) -> Option<PathBuf>;
    fn instructions(&self) -> Instructions;
    /// Why the command can do nothing now.
    fn obstacle(&self, command: &Command) -> Option<Message>;
    fn execute(&mut self, command: Command, localizer: Localizer, app: &mut AppContext);

    /// Returns `None` for "My program", which has no board of its own.
    fn board(&self) -> Option<&BoardTab> {
        None
    }
    fn board_mut(&mut self) -> Option<&mut BoardTab> {
        None
    }

    fn program(&self) -> Option<&ProgramTab> {
        None
    }
    fn program_mut(&mut self) -> Option<&mut ProgramTab> {
        None
    }

    /// Whether Save can do without asking for a path.
    fn has_own_file(&self) -> bool;
    fn is_unsaved(&self) -> bool;
    fn save(&mut self, destination: Destination, app: &mut AppContext);
    /// The unsaved versions that the tab has let go of.
    fn take_displaced(&mut self) -> Vec<AnyCopy>;

    fn offer_to_export(&self, localizer: Localizer, app: &AppContext) -> Offer;
    fn pages_to_export(&self, export: &Export, app: &AppContext) -> Pages;

    /// What is on screen, for a scene.
    fn screen(&self, app: &AppContext) -> Screen;
    fn stage(&mut self, screen: &Screen, staging: Staging, app: &AppContext);
    /// Empties a stand-in once the lesson is closed.
    fn retire(&mut self);
    fn whereabouts(&self, screen: &Screen) -> Whereabouts;
    /// Moves the search of Watch. Practise only moves by its answers, and so gives the next.
    fn go(&mut self, seek: Seek);

    /// Takes in the results of searches and of work on files. It is called whether or not anything
    /// is drawn.
    fn poll(&mut self, is_shown: bool, context: &Context, app: &mut AppContext);
    /// The save under way.
    fn saving(&self) -> Option<Arc<TaskProgress>>;
    fn wait_for_save(&self);
    /// The work that is under way, apart from a save.
    fn other_tasks(&self) -> Vec<Arc<TaskProgress>>;

    /// Pauses what must not go on unseen, as when another tab comes in front.
    fn hide(&mut self);
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext);
    /// Shows the tools of the tab's header alone, for a presentation.
    fn show_tools(&mut self, ui: &mut Ui, app: &mut AppContext);
}

impl AnyTab for BoardTab {
    fn name(&self) -> &'static str {
        self.problem().name
    }

    fn texts(&self) -> &'static Texts {
        &self.problem().texts
    }

    fn icon(&self) -> Icon {
        self.info.icon
    }

    fn views(&self) -> Vec<Command> {
        View::ALL.map(Command::Show).into()
    }

    fn board(&self) -> Option<&BoardTab> {
        Some(self)
    }

    fn board_mut(&mut self) -> Option<&mut BoardTab> {
        Some(self)
    }

    fn view(&self) -> Command {
        Command::Show(self.view)
    }

    fn purpose(&self) -> Message {
        self.view.purpose()
    }

    fn is_searching(&self) -> bool {
        self.solve_panel.is_busy() || self.puzzles.is_solving()
    }

    fn path(&self) -> Option<PathBuf> {
        self.document.path()
    }

    fn has_own_file(&self) -> bool {
        self.document.has_own_file()
    }

    fn is_unsaved(&self) -> bool {
        self.document.is_unsaved() || self.has_unsaved_moves()
    }

    fn save(&mut self, destination: Destination, app: &mut AppContext) {
        self.save_with_notes(destination, app);
    }

    fn take_displaced(&mut self) -> Vec<AnyCopy> {
        self.take_displaced_boards().into_iter().map(AnyCopy::Board).collect()
    }

    fn instructions(&self) -> Instructions {
        self.document.draft.board.instructions()
    }

    fn obstacle(&self, command: &Command) -> Option<Message> {
        self.obstacle_to(command)
    }

    fn execute(&mut self, command: Command, localizer: Localizer, app: &mut AppContext) {
        if self.obstacle_to(&command).is_none() {
            self.with_own_display(app, |tab, app| tab.carry_out(command, localizer, app));
        }
    }

    fn offer_to_export(&self, localizer: Localizer, app: &AppContext) -> Offer {
        self.offer(localizer, app)
    }

    fn pages_to_export(&self, export: &Export, app: &AppContext) -> Pages {
        self.pages(export, &app.switches)
    }

    fn screen(&self, app: &AppContext) -> Screen {
        self.take_screen(app)
    }

    fn stage(&mut self, screen: &Screen, staging: Staging, app: &AppContext) {
        self.put_screen(screen, staging, app);
    }

    fn retire(&mut self) {
        self.start_anew((self.problem().example)());
    }

    fn whereabouts(&self, screen: &Screen) -> Whereabouts {
        let has_board = screen.board == SceneBoard::Problem(self.shown_board().clone());
        match &screen.view {
            ViewState::Watch(state) if has_board && self.view == View::Watch => {
                self.watch.whereabouts(state)
            }
            ViewState::Practise(state) if has_board && self.view == View::Practise => {
                self.watch.practice_whereabouts(state)
            }
            _ => Whereabouts::Elsewhere,
        }
    }

    fn go(&mut self, seek: Seek) {
        if self.view == View::Practise {
            self.watch.answer_for_class();
        } else {
            self.watch.view.go(seek);
        }
    }

    fn poll(&mut self, is_shown: bool, context: &Context, app: &mut AppContext) {
        self.solve_panel.poll();
        self.puzzles.poll();
        self.document.poll(is_shown, app);
        self.follow_file(app);
        match Task::take_result(&mut self.attaching) {
            Some(Ok(attach)) => {
                let news = attach(&mut self.document.draft.board);
                self.commit_edits(app);
                app.notice = Some(news);
            }
            Some(Err(Error::Failed(cause))) => app.notice = Some(Notice::failure(cause)),
            Some(Err(Error::Cancelled)) | None => {}
        }
        match Task::take_result(&mut self.copying) {
            Some(Ok(text)) => app.copy(context, text),
            Some(Err(Error::Failed(cause))) => app.notice = Some(Notice::failure(cause)),
            Some(Err(Error::Cancelled)) | None => {}
        }
    }

    fn saving(&self) -> Option<Arc<TaskProgress>> {
        self.document.saving()
    }

    fn wait_for_save(&self) {
        self.document.wait_for_save();
    }

    fn other_tasks(&self) -> Vec<Arc<TaskProgress>> {
        let attaching = self.attaching.iter().map(Task::progress);
        attaching.chain(self.copying.iter().map(Task::progress)).collect()
    }

    fn hide(&mut self) {
        // Solve and Solve all go on, since they are asked for to be left running.
        self.watch.view.pause();
        self.compare.leave();
        self.editor.stop();
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.with_own_display(app, |tab, app| tab.show_view(ui, app));
    }

    fn show_tools(&mut self, ui: &mut Ui, app: &mut AppContext) {
        self.with_own_display(app, |tab, app| tab.show_tools_alone(ui, app));
    }
}
