//! A line on standard error, if that is a terminal and the work lasts.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

#[derive(Default)]
pub struct ProgressLine {
    bar: Option<ProgressBar>,
    last: Option<Instant>,
}

impl ProgressLine {
    pub fn is_due(&mut self) -> bool {
        self.last.get_or_insert_with(Instant::now).elapsed() >= Duration::from_millis(250)
    }

    pub fn show(&mut self, text: String) {
        self.last = None;
        self.bar.get_or_insert_with(ProgressBar::new_spinner).set_message(text);
    }

    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}
