//! A progress line on standard error, shown if that is a terminal and the work lasts.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::i18n::Localizer;
use crate::message;
use crate::search::Tally;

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

    /// `share` is how much of the tree is done, if that is known.
    pub fn show_search(&mut self, localizer: Localizer, tally: Tally, share: Option<f64>) {
        let counts = message!("progress", nodes = tally.nodes, solutions = tally.solutions);
        let percent = share.map(|share| format!(" ({:.0}%)", share * 100.0)).unwrap_or_default();
        self.show(localizer.tr(&counts) + &percent);
    }

    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}
