//! The work on files that is under way, for the status line and for quitting.

use std::sync::Arc;

use super::App;
use crate::error::Error;
use crate::worker::task::{Task, TaskProgress};

impl App {
    pub(super) fn follow_exports(&mut self) {
        for export in std::mem::take(&mut self.exporting) {
            match export.poll() {
                None => self.exporting.push(export),
                Some(Ok(path)) => self.shared.report_saved(&path),
                Some(Err(Error::Failed(cause))) => self.shared.report_failed_write(cause),
                Some(Err(Error::Cancelled)) => {}
            }
        }
    }

    /// The saves and the exports under way.
    pub(super) fn writing(&self) -> Vec<Arc<TaskProgress>> {
        let saves =
            self.tabs.every().filter_map(|tab| tab.saving()).chain(self.lessons.shelf.saving());
        saves.chain(self.exporting.iter().map(Task::progress)).collect()
    }

    pub(super) fn tasks(&self) -> Vec<Arc<TaskProgress>> {
        let mut tasks = self.writing();
        tasks.extend(self.opening.progress());
        tasks.extend(self.tabs.every().flat_map(|tab| tab.other_tasks()));
        tasks
    }
}
