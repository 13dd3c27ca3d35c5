//! Any piece of work with one result, which it may show as it grows. Dropping it cancels it.

use std::cell::RefCell;
use std::time::Duration;

use super::{Link, Wake, Worker};
use crate::cancel::Cancelled;
use crate::i18n::Message;

struct News<T> {
    result: T,
    is_last: bool,
}

pub struct Job<T> {
    worker: Option<Worker<(), News<T>>>,
    latest: Result<Option<T>, Message>,
    was_stopped: bool,
}

/// The work's handle, to send results and to learn that it is cancelled.
pub struct Reporter<'a, T>(RefCell<&'a mut Link<(), News<T>>>);

impl<T: Send + 'static> Reporter<'_, T> {
    pub fn check_cancelled(&self) -> Result<(), Cancelled> {
        self.0.borrow().command(Duration::ZERO).map(|_| ())
    }

    pub fn send(&self, result: T) {
        self.0.borrow_mut().report(News { result, is_last: false });
    }

    /// Sends the result so far, if the window is ready for it.
    pub fn offer(&self, result: impl FnOnce() -> T) {
        if self.0.borrow().snapshot_is_due() {
            self.send(result());
        }
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn start(
        wake: Wake,
        work: impl FnOnce(&Reporter<T>) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let worker = Worker::spawn(wake, move |link| {
            if let Ok(result) = work(&Reporter(RefCell::new(link))) {
                link.report(News { result, is_last: true });
            }
        });
        Self { worker: Some(worker), latest: Ok(None), was_stopped: false }
    }

    pub fn poll(&mut self) -> Result<Option<&T>, &Message> {
        if let Some(news) = self.worker.as_ref().and_then(|worker| worker.reports().last()) {
            let is_over = news.as_ref().map_or(true, |news| news.is_last);
            if is_over {
                self.worker = None;
            }
            self.latest = news.map(|news| Some(news.result));
        }
        self.latest.as_ref().map(Option::as_ref)
    }

    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref().ok()?.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    /// Cancels the work, and keeps the result so far.
    pub fn stop(&mut self) {
        self.was_stopped |= self.is_running();
        self.worker = None;
    }

    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }
}
