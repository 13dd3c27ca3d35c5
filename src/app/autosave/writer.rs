//! Writes Ariane's own files on a thread that keeps its own time, so that a change reaches the
//! disk even if the window never draws again.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::i18n::Message;
use crate::io::own_files;
use crate::worker::{Link, Wake, Worker};

/// Changes that come this close together are written once.
const DELAY: Duration = Duration::from_millis(400);

/// A virus scanner or a backup holds a file only for a moment.
const RETRY_AFTER: Duration = Duration::from_secs(5);

struct WriteRequest {
    path: PathBuf,
    action: WriteAction,
}

enum WriteAction {
    /// The text is made on the writer's thread, since that can be long too.
    Write(Box<dyn Fn() -> String + Send>),
    Remove,
}

pub struct Writer {
    worker: Worker<WriteRequest, Message>,
}

impl Writer {
    pub fn start(wake: Wake) -> Self {
        Self { worker: Worker::spawn(wake, serve) }
    }

    pub fn write(&self, path: PathBuf, text: impl Fn() -> String + Send + 'static) {
        self.worker.send(WriteRequest { path, action: WriteAction::Write(Box::new(text)) });
    }

    pub fn remove(&self, path: PathBuf) {
        self.worker.send(WriteRequest { path, action: WriteAction::Remove });
    }

    /// A failure is told once, until writing works again.
    pub fn failure(&self) -> Option<Message> {
        self.worker.reports().last().map(|report| report.unwrap_or_else(|fault| fault))
    }

    /// Writes what is left, and waits for that.
    pub fn finish(self) {
        self.worker.finish();
    }
}

fn serve(link: &mut Link<WriteRequest, Message>) {
    let mut pending: Vec<WriteRequest> = Vec::new();
    let mut due: Option<Instant> = None;
    let mut has_complained = false;
    loop {
        let patience =
            due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        match link.command(patience) {
            Ok(Some(order)) => {
                pending.retain(|earlier| earlier.path != order.path);
                pending.push(order);
                let soon = Instant::now() + DELAY;
                due = Some(due.map_or(soon, |due| due.min(soon)));
            }
            Ok(None) => {
                let failure = carry_out(&mut pending);
                let has_failed = failure.is_some();
                due = has_failed.then(|| Instant::now() + RETRY_AFTER);
                if let Some(cause) = failure.filter(|_| !has_complained) {
                    link.report(cause);
                }
                has_complained = has_failed;
            }
            Err(_) => {
                // The window has gone, so there is nobody to tell of a failure.
                carry_out(&mut pending);
                return;
            }
        }
    }
}

/// Orders that fail stay pending, to be tried again. Returns the first failure.
fn carry_out(pending: &mut Vec<WriteRequest>) -> Option<Message> {
    let mut failure = None;
    for order in std::mem::take(pending) {
        match &order.action {
            WriteAction::Write(text) => {
                if let Err(cause) = own_files::write(&order.path, &text()) {
                    failure.get_or_insert(cause);
                    pending.push(order);
                }
            }
            // It may hold the only copy of a board that could not be written elsewhere.
            WriteAction::Remove if failure.is_some() => pending.push(order),
            WriteAction::Remove => {
                // It may never have been written. At worst, a board is listed once too often.
                fs::remove_file(&order.path).ok();
            }
        }
    }
    failure
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;

    #[test]
    fn a_write_that_has_failed_is_tried_again_with_no_further_edit() {
        let deadline = Instant::now() + Duration::from_secs(60);
        let wait_until = |is_met: &dyn Fn() -> bool| {
            while !is_met() {
                assert!(Instant::now() < deadline);
                std::thread::sleep(Duration::from_millis(20));
            }
        };
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sudoku.draft");
        fs::create_dir(&path).unwrap();
        let writer = Writer::start(Arc::new(|| ()));
        writer.write(path.clone(), || "a board".to_owned());
        wait_until(&|| writer.failure().is_some());
        fs::remove_dir(&path).unwrap();
        wait_until(&|| fs::read_to_string(&path).is_ok_and(|text| text == "a board"));
    }
}
