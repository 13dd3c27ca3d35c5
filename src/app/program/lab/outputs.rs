//! The files that are made from a lab, or from a class's table.

use std::path::PathBuf;

use super::LabDesk;
use crate::app::AppContext;
use crate::app::kept::file_name;
use crate::app::program::ProgramTab;
use crate::app::program::finder::Finder;
use crate::cancel::Cancelled;
use crate::export::{Format, Paper, spreadsheet};
use crate::i18n::{Localizer, Message};
use crate::io::disk;
use crate::lab::{sheets, table};
use crate::message;
use crate::worker::task::{Task, write_file};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabOutput {
    /// The students' copy of the lab, without its solution.
    CasesAlone,
    Questions,
    Table,
    Feedback,
}

#[derive(Clone, Copy)]
pub struct Printing {
    pub paper: Paper,
    pub localizer: Localizer,
}

impl LabOutput {
    pub fn extension(self) -> &'static str {
        match self {
            Self::CasesAlone => "ron",
            Self::Table => "csv",
            Self::Questions | Self::Feedback => Format::Pdf.extension(),
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::CasesAlone => message!("output-cases-alone"),
            Self::Questions => message!("output-questions"),
            Self::Table => message!("output-table"),
            Self::Feedback => message!("output-feedback"),
        }
    }

    fn suffix(self) -> Message {
        match self {
            Self::CasesAlone => message!("suffix-students"),
            Self::Questions => message!("suffix-questions"),
            Self::Table => message!("suffix-table"),
            Self::Feedback => message!("suffix-feedback"),
        }
    }
}

impl LabDesk {
    pub fn suggested_stem(&self, localizer: Localizer) -> String {
        let stem = disk::stem_for(&self.document.draft.title);
        if stem.is_empty() { localizer.tr(message!("lab")) } else { stem }
    }

    pub fn suggested_name(&self, output: LabOutput, localizer: Localizer) -> PathBuf {
        let name =
            format!("{} ({})", self.suggested_stem(localizer), localizer.tr(output.suffix()));
        PathBuf::from(name).with_added_extension(output.extension())
    }
}

impl ProgramTab {
    /// The task gives the path back once the file is written.
    pub fn write(
        &self,
        output: LabOutput,
        path: PathBuf,
        printing: Printing,
        app: &AppContext,
    ) -> Task<PathBuf> {
        let Printing { paper, localizer } = printing;
        let (open, finder) = (self.labs.open().cloned(), Finder::of(app));
        let rows = Vec::from_iter(open.iter().flat_map(|open| self.class.student_rows(open)));
        let own_file = self.labs.document.path();
        Task::start(
            message!("task-exporting", file = file_name(&path)),
            app.wake.clone(),
            move |progress| {
                let open = open.ok_or(Cancelled)?;
                if own_file.is_some_and(|it| disk::is_same_file(&it, &path)) {
                    return Err(message!("output-over-lab", file = file_name(&path)).into());
                }
                let lab = &open.lab;
                let bytes = match output {
                    LabOutput::CasesAlone => {
                        let checker = open.checker(&finder, &|| progress.check_cancelled())?;
                        lab.with_cases_alone(checker.cases.to_vec()).to_ron().into_bytes()
                    }
                    LabOutput::Questions => {
                        Format::Pdf.encode(&sheets::questions(lab, paper, localizer))?
                    }
                    LabOutput::Table => spreadsheet::csv_file(
                        &table::cells(lab, &rows, localizer),
                        localizer.language,
                    )
                    .into_bytes(),
                    LabOutput::Feedback => {
                        Format::Pdf.encode(&sheets::feedback(lab, &rows, paper, localizer))?
                    }
                };
                write_file(&path, &bytes, progress)?;
                Ok(path)
            },
        )
    }
}
