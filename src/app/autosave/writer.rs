//! Writes Ariane's own files on a thread that keeps its own time, so that a change reaches the
//! disk even if the window never draws again.

use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use crate::i18n::Message;
use crate::io::{cannot_save, own_files};
use crate::worker::{Link, Wake, Worker};

/// Changes that come this close together are written once.
const DELAY: Duration = Duration::from_millis(400);

/// A virus scanner or a backup holds a file only for a moment.
const RETRY_AFTER: Duration = Duration::from_secs(5);

enum Request {
    Change(Change),
    /// The writer does not wait for its time, and answers once it has reported.
    Flush(Sender<()>),
}

struct Change {
    path: PathBuf,
    action: Action,
}

enum Action {
    /// The text is made on the writer's thread, since that can be long too.
    Write(Box<dyn Fn() -> Result<String, Message> + Send>),
    Remove,
}

pub struct Writer {
    /// The worker reports the result of a round of writing when that differs from the last.
    worker: Worker<Request, Result<(), Message>>,
}

impl Writer {
    pub fn start(wake: Wake) -> Self {
        Self { worker: Worker::spawn(wake, serve) }
    }

    pub fn write(
        &self,
        path: PathBuf,
        text: impl Fn() -> Result<String, Message> + Send + 'static,
    ) {
        self.worker.send(Request::Change(Change { path, action: Action::Write(Box::new(text)) }));
    }

    pub fn remove(&self, path: PathBuf) {
        self.worker.send(Request::Change(Change { path, action: Action::Remove }));
    }

    /// Waits until the writer has tried every change that it was given.
    pub fn flush(&self) {
        let (sender, receiver) = channel();
        self.worker.send(Request::Flush(sender));
        // A writer that has died gives no answer, and has reported why.
        receiver.recv().ok();
    }

    /// Whether writing works, if that has changed since the last call.
    pub fn news(&self) -> Option<Result<(), Message>> {
        self.worker.reports().last().map(Result::flatten)
    }

    /// Writes what is left, and waits for that.
    pub fn finish(self) {
        self.worker.finish();
    }
}

fn serve(link: &mut Link<Request, Result<(), Message>>) {
    let mut pending: Vec<Change> = Vec::new();
    let mut due: Option<Instant> = None;
    let mut last_result = Ok(());
    loop {
        let patience =
            due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
        let waiting = match link.command(patience) {
            Ok(Some(Request::Change(change))) => {
                pending.retain(|earlier| earlier.path != change.path);
                pending.push(change);
                let soon = Instant::now() + DELAY;
                due = Some(due.map_or(soon, |due| due.min(soon)));
                continue;
            }
            Ok(Some(Request::Flush(waiting))) => Some(waiting),
            Ok(None) => None,
            Err(_) => {
                // The window has gone, so there is nobody to tell of a failure.
                carry_out(&mut pending).ok();
                return;
            }
        };
        let result = carry_out(&mut pending);
        due = result.is_err().then(|| Instant::now() + RETRY_AFTER);
        if result != last_result {
            link.report(result.clone());
            last_result = result;
        }
        if let Some(waiting) = waiting {
            waiting.send(()).ok();
        }
    }
}

/// Changes that fail stay pending, to be tried again. Returns the first failure.
fn carry_out(pending: &mut Vec<Change>) -> Result<(), Message> {
    let mut failure = None;
    for change in std::mem::take(pending) {
        if let Action::Write(text) = &change.action {
            let text = text().map_err(cannot_save(&change.path));
            let Err(cause) = text.and_then(|text| own_files::write(&change.path, &text)) else {
                continue;
            };
            failure.get_or_insert(cause);
        }
        pending.push(change);
    }
    // A file to remove may hold the only copy of something that could not be written elsewhere.
    if let Some(cause) = failure {
        return Err(cause);
    }
    for removal in pending.drain(..) {
        own_files::remove(&removal.path);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;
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
        writer.write(path.clone(), || Ok("a board".to_owned()));
        wait_until(&|| matches!(writer.news(), Some(Err(_))));
        fs::remove_dir(&path).unwrap();
        wait_until(&|| fs::read_to_string(&path).is_ok_and(|text| text == "a board"));
    }

    #[test]
    fn nothing_is_replaced_or_removed_for_a_text_that_would_not_read_back() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
        fs::write(&old, "only copy").unwrap();
        fs::write(&new, "last good").unwrap();
        let writer = Writer::start(Arc::new(|| ()));
        writer.remove(old.clone());
        writer.write(new.clone(), || Err(crate::message!("error-empty")));
        writer.flush();
        assert!(matches!(writer.news(), Some(Err(_))) && old.exists());
        assert_eq!(fs::read_to_string(&new).unwrap(), "last good");
        writer.write(new, || Ok("mended".to_owned()));
        writer.flush();
        assert!(writer.news() == Some(Ok(())) && !old.exists());
    }
}
