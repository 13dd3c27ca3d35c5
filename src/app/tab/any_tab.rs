//! What the shell can ask of a tab, whatever its problem.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use super::saving::Destination;
use super::{Tab, View};
use crate::app::export::{Export, Pages};
use crate::app::open_document::Sheet;
use crate::app::origin::Source;
use crate::app::puzzles::PuzzleList;
use crate::app::reading::Boards;
use crate::app::working_copy::{AnyCopy, WorkingCopy, file_name};
use crate::app::{Command, Desk};
use crate::error::Error;
use crate::i18n::{Message, Voice};
use crate::io::disk;
use crate::message;
use crate::model::{Instructions, Texts};
use crate::scene::Switches;
use crate::widgets::{Editable, Editor, Notice};
use crate::worker::task::{Progress, Task};

pub trait AnyTab {
    fn name(&self) -> &'static str;
    /// See [`Problem::TAB`].
    fn family(&self) -> &'static str;
    fn texts(&self) -> Texts;
    fn path(&self) -> Option<PathBuf>;
    fn is_unsaved(&self) -> bool;
    /// The names of the forms that the board can be copied in.
    fn forms(&self) -> Vec<Message>;
    fn instructions(&self) -> Instructions;
    fn can(&self, command: &Command) -> bool;
    fn obey(&mut self, command: Command, voice: Voice, desk: &mut Desk);

    /// Puts what was opened or pasted on the board.
    fn open(&mut self, boards: Boards, desk: &mut Desk);
    /// Puts a replaced board back.
    fn bring_back(&mut self, copy: &dyn AnyCopy, desk: &mut Desk);
    /// Starts from the board of the last time, with nothing to undo.
    fn restore(&mut self, copy: &dyn AnyCopy);
    fn takes_attachments(&self) -> bool;
    /// Reads a file for the editor.
    fn attach(&mut self, path: PathBuf, desk: &Desk);
    fn save(&mut self, destination: Destination, desk: &mut Desk);
    fn pages(&self, export: Export, voice: Voice, switches: &Switches) -> Pages;

    fn revision(&self) -> u64;
    fn working_copy(&self) -> Arc<dyn AnyCopy>;
    fn take_displaced(&mut self) -> Vec<Arc<dyn AnyCopy>>;

    /// Takes in the results of work on files. It is called whether or not anything is drawn.
    fn tend(&mut self, is_shown: bool, context: &Context, desk: &mut Desk);
    /// The save under way.
    fn saving(&self) -> Option<Arc<Progress>>;
    /// The other work on files and on the clipboard that is under way.
    fn other_tasks(&self) -> Vec<Arc<Progress>>;
    fn wait_for_save(&self);

    /// Another tab has come in front.
    fn hide(&mut self);
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk);
}

impl<P: Editable> AnyTab for Tab<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn family(&self) -> &'static str {
        P::TAB
    }

    fn texts(&self) -> Texts {
        P::TEXTS
    }

    fn path(&self) -> Option<PathBuf> {
        self.sheet.origin().path().map(PathBuf::from)
    }

    fn is_unsaved(&self) -> bool {
        self.sheet.is_unsaved()
    }

    fn forms(&self) -> Vec<Message> {
        P::TEXT.iter().flat_map(|text| text.forms).map(|form| form.label.clone()).collect()
    }

    fn instructions(&self) -> Instructions {
        P::Editor::instructions(&self.sheet.draft.board)
    }

    fn can(&self, command: &Command) -> bool {
        self.can_obey(command)
    }

    fn obey(&mut self, command: Command, voice: Voice, desk: &mut Desk) {
        if self.can_obey(&command) {
            self.carry_out(command, voice, desk);
        }
    }

    fn open(&mut self, boards: Boards, desk: &mut Desk) {
        match boards {
            Boards::Document(copy) => {
                if let Some(copy) = copy.of::<P>() {
                    self.replace(copy.clone(), None, desk);
                }
            }
            Boards::Puzzles(list) => {
                let Ok(list) = list.downcast::<PuzzleList<P>>() else { return };
                self.set_view(View::Board);
                desk.forget_outdated_notice();
                if let Some(first) = list.board() {
                    self.replace(first, None, desk);
                }
                self.puzzles.open(*list);
            }
            Boards::Attachment(path) => self.attach(path, desk),
        }
    }

    fn bring_back(&mut self, copy: &dyn AnyCopy, desk: &mut Desk) {
        if let Some(copy) = copy.of::<P>() {
            self.replace(WorkingCopy { is_unsaved: true, ..copy.clone() }, None, desk);
            self.sheet.shared_origin().borrow_mut().source = Source::ReplacedBoards;
        }
    }

    fn restore(&mut self, copy: &dyn AnyCopy) {
        if let Some(copy) = copy.of::<P>() {
            self.sheet = Sheet::new(copy.clone());
            self.editor.follow(&self.sheet.draft.board);
        }
    }

    fn takes_attachments(&self) -> bool {
        P::Editor::TAKES_ATTACHMENTS
    }

    fn attach(&mut self, path: PathBuf, desk: &Desk) {
        let title = message!("task-opening", file = file_name(&path));
        self.attaching = Some(Task::start(title, desk.wake.clone(), move |_| {
            let attachment = disk::read_text(&path).and_then(|text| P::Editor::attach(&text));
            Ok(attachment.map_err(disk::cannot_open(&path))?)
        }));
    }

    fn save(&mut self, destination: Destination, desk: &mut Desk) {
        self.order_save(destination, desk);
    }

    fn pages(&self, export: Export, voice: Voice, switches: &Switches) -> Pages {
        self.pages_to_export(export, voice, switches)
    }

    fn revision(&self) -> u64 {
        self.sheet.revision
    }

    fn working_copy(&self) -> Arc<dyn AnyCopy> {
        Arc::new(self.sheet.working_copy())
    }

    fn take_displaced(&mut self) -> Vec<Arc<dyn AnyCopy>> {
        self.sheet.displaced.drain(..).map(|copy| Arc::new(copy) as Arc<dyn AnyCopy>).collect()
    }

    fn tend(&mut self, is_shown: bool, context: &Context, desk: &mut Desk) {
        self.follow_saves(desk);
        self.monitor_file(is_shown, desk);
        match Task::take_result(&mut self.attaching) {
            Some(Ok(attach)) => {
                let news = attach(&mut self.sheet.draft.board);
                self.absorb(desk);
                desk.notice = Some(Notice::done(news));
            }
            Some(Err(Error::Failed(cause))) => desk.notice = Some(Notice::failure(cause)),
            Some(Err(Error::Cancelled)) | None => {}
        }
        match Task::take_result(&mut self.copying) {
            Some(Ok(text)) => desk.copy(context, text),
            Some(Err(Error::Failed(cause))) => desk.notice = Some(Notice::failure(cause)),
            Some(Err(Error::Cancelled)) | None => {}
        }
    }

    fn saving(&self) -> Option<Arc<Progress>> {
        self.saves.task.as_ref().map(Task::progress)
    }

    fn other_tasks(&self) -> Vec<Arc<Progress>> {
        let attaching = self.attaching.iter().map(Task::progress);
        attaching.chain(self.copying.iter().map(Task::progress)).collect()
    }

    fn wait_for_save(&self) {
        if let Some(task) = &self.saves.task {
            task.wait();
        }
    }

    fn hide(&mut self) {
        self.leave_view();
    }

    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        self.show_view(ui, desk);
    }
}
