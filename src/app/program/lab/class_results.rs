//! A class's reports in one lab, as they come from its check or from the last start.

use std::sync::Arc;

use super::OpenLab;
use super::class_grid::Cell;
use super::memory::KeptTable;
use crate::app::program::class::Row;
use crate::document::Fingerprint;
use crate::i18n::Message;
use crate::lab::table::{self, CheckedCopy, StudentRow, Topic};
use crate::message;
use crate::program::handed_in::HandedIn;

/// The copy with its report, or why it could not be checked.
pub type CopyResult = Result<Arc<CheckedCopy>, Message>;

/// The table as it is shown.
pub struct Shown {
    lab: Fingerprint,
    pub rows: Vec<StudentRow>,
    pub topics: Vec<Topic>,
}

#[derive(Default)]
pub struct ClassResults {
    /// The lab that has given the results.
    lab: Fingerprint,
    /// One for each of the class's rows.
    results: Vec<Option<CopyResult>>,
    /// This is made again after any change.
    shown: Option<Shown>,
    pub current: Option<Cell>,
}

impl ClassResults {
    pub fn awaiting(count: usize, lab: Fingerprint) -> Self {
        Self { lab, results: vec![None; count], ..Self::default() }
    }

    /// The reports of the files that have not changed since. It reads them, and runs nothing.
    pub fn restored(class: &HandedIn, kept: &KeptTable) -> Self {
        let results = class.programs.iter().map(|program| {
            if let Some(obstacle) = &program.obstacle {
                return Some(Err(obstacle.clone()));
            }
            // A file that cannot be read has no report to keep, and was not left unchecked.
            let checked = program.read().map(|source| {
                let (fingerprint, report) = kept.reports.get(&program.name)?;
                let copy = CheckedCopy { source: Arc::new(source), report: report.clone() };
                (copy.source.fingerprint == *fingerprint).then(|| Arc::new(copy))
            });
            checked.transpose()
        });
        Self { lab: kept.lab, results: results.collect(), ..Self::default() }
    }

    pub fn to_keep(&self, class: &HandedIn) -> KeptTable {
        let named = class.programs.iter().zip(&self.results).filter_map(|(program, result)| {
            let copy = result.as_ref()?.as_ref().ok()?;
            Some((program.name.clone(), (copy.source.fingerprint, copy.report.clone())))
        });
        KeptTable { path: class.path.clone(), lab: self.lab, reports: named.collect() }
    }

    pub fn add(&mut self, index: usize, result: CopyResult) {
        self.results[index] = Some(result);
        self.note_change();
    }

    pub fn note_change(&mut self) {
        self.shown = None;
    }

    pub fn copy(&self, index: usize) -> Option<&Arc<CheckedCopy>> {
        self.results.get(index)?.as_ref()?.as_ref().ok()
    }

    /// How many rows have their result in this lab.
    pub fn count_done(&self, open: &OpenLab) -> usize {
        if self.lab == open.fingerprint { self.results.iter().flatten().count() } else { 0 }
    }

    pub fn rows(&self, rows: &[Row], open: &OpenLab) -> Vec<StudentRow> {
        let row_of = |(index, row): (usize, &Row)| {
            let result =
                self.results.get(index).filter(|_| self.lab == open.fingerprint).cloned().flatten();
            let copy = match result {
                Some(_) if row.is_edited => Err(message!("class-row-edited-why")),
                Some(result) => result,
                None => Err(row.program.obstacle.clone().unwrap_or(message!("class-not-run"))),
            };
            StudentRow { name: row.program.title.clone(), copy }
        };
        rows.iter().enumerate().map(row_of).collect()
    }

    pub fn shown(&mut self, rows: &[Row], open: &OpenLab) -> (&Shown, &mut Option<Cell>) {
        let shown =
            self.shown.take().filter(|it| it.lab == open.fingerprint).unwrap_or_else(|| {
                let rows = self.rows(rows, open);
                Shown { lab: open.fingerprint, topics: table::topics(&open.lab, &rows), rows }
            });
        (self.shown.insert(shown), &mut self.current)
    }
}
