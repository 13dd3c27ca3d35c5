//! Notices that a class's folder no longer holds what its table shows.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use super::class::Row;
use crate::app::kept::MonitoredFile;
use crate::document::Inspection;
use crate::program::folder::programs_in;
use crate::worker::{Wake, Worker};

/// How a folder differs from its table.
#[derive(Clone, Default, PartialEq)]
pub struct FolderChanges {
    /// The indices of the rows whose files have changed since their check.
    pub edited: BTreeSet<usize>,
    /// How many files have come since the folder was listed.
    pub latecomers: usize,
}

/// Looks at the folder now and then, and reports whenever it finds other changes than before.
pub struct ClassMonitor {
    worker: Worker<(), FolderChanges>,
}

impl ClassMonitor {
    /// The pause is longer than for one file: a whole folder is listed, perhaps over a network.
    const PAUSE: Duration = Duration::from_secs(2);

    pub fn start(folder: PathBuf, rows: &[Row], wake: Wake) -> Self {
        let listed = BTreeSet::from_iter(rows.iter().map(|row| row.program.name.clone()));
        let mut checked_files = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            for file in &row.files {
                checked_files.push((index, MonitoredFile::new(file.clone())));
            }
        }
        let worker = Worker::spawn(wake, move |link| {
            let mut reported = None;
            loop {
                let mut changes = FolderChanges::default();
                for (index, file) in &mut checked_files {
                    if file.change(Inspection::of_bytes).is_some() {
                        changes.edited.insert(*index);
                    }
                }
                let files = programs_in(&folder, &folder).unwrap_or_default();
                changes.latecomers = files.iter().filter(|it| !listed.contains(&it.name)).count();
                if reported.as_ref() != Some(&changes) {
                    link.report(changes.clone());
                    reported = Some(changes);
                }
                if link.command(Self::PAUSE).is_err() {
                    return;
                }
            }
        });
        Self { worker }
    }

    /// The latest report, if there is a new one.
    pub fn poll(&self) -> Option<FolderChanges> {
        self.worker.reports().flatten().last()
    }
}
