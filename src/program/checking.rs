//! Runs and judges the programs of a whole class.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::{io, thread};

use super::boards::Surveyed;
use super::folder::ProgramFile;
use super::language::{self, AnyLanguage};
use super::running::{Archive, Interpreter, RecordingFile, Release, RunOptions, files_named_by};
use super::{Analysis, Hints, ProblemKind, Source, Verdict};
use crate::cancel::{CancelCheck, Cancelled};
use crate::document::SavedFile;
use crate::error::Error;
use crate::i18n::{Localizer, Message, joined};
use crate::io::io_cause;
use crate::message;
use crate::search::{cores, solver_thread};
use crate::worker::cause_of;

/// One row of the table.
pub struct Checked {
    pub name: String,
    pub verdict: Verdict,
    /// The verdict in words, with any remark.
    pub sentences: Vec<Message>,
    pub problem: Option<ProblemKind>,
    /// The problem with its size, if a board was found.
    pub board: Option<Message>,
    pub function: Option<String>,
    pub calls: usize,
    /// The verdict holds for as long as these files do not change: the program, its modules and its
    /// data. Work that is no program has none, since its row only goes by its name.
    pub files: Vec<SavedFile>,
    /// What is needed to watch the program without running it again, or `None` if it could not run.
    pub run: Option<RecordedRun>,
}

pub struct RecordedRun {
    pub source: Arc<Source>,
    pub recording: RecordingFile,
}

impl RecordedRun {
    pub fn analyse(&self, hints: &Hints, cancel_check: CancelCheck) -> Result<Analysis, Error> {
        let recording = Arc::new(self.recording.read(cancel_check)?);
        Ok(Analysis::of(self.source.clone(), recording, hints, cancel_check)?)
    }
}

impl Checked {
    fn failed(program: &ProgramFile, cause: Message) -> Self {
        let verdict = Verdict::unknown(cause.clone());
        Self {
            name: program.name.clone(),
            verdict,
            sentences: vec![cause],
            problem: None,
            board: None,
            function: None,
            calls: 0,
            files: Vec::from_iter(
                program.is_program().then(|| SavedFile::as_it_is(program.path.clone())),
            ),
            run: None,
        }
    }

    /// The interpreter that ran the program, or `None` if it could not run.
    pub fn run_by(&self) -> Option<Release> {
        self.run.as_ref().map(|run| run.recording.made_by)
    }

    pub fn text(&self, localizer: Localizer) -> String {
        joined(self.sentences.iter().map(|sentence| localizer.tr(sentence)), " ")
    }
}

/// For each language of a class, its interpreter, or why there is none.
pub struct Interpreters(Vec<(AnyLanguage, Result<Interpreter, Message>)>);

impl Interpreters {
    /// Fails only if none of the programs can be run.
    pub fn of(
        programs: &[ProgramFile],
        find: &dyn Fn(AnyLanguage) -> Result<Interpreter, Error>,
    ) -> Result<Self, Error> {
        let mut found = Vec::new();
        for language in language::ALL {
            let is_its = |it: &ProgramFile| language::of_program(&it.path) == language;
            if programs.iter().filter(|it| it.is_program()).any(is_its) {
                found.push(match find(language) {
                    Ok(interpreter) => (language, Ok(interpreter)),
                    Err(Error::Failed(cause)) => (language, Err(cause)),
                    Err(Error::Cancelled) => return Err(Error::Cancelled),
                });
            }
        }
        match &found[..] {
            [(_, Err(cause)), others @ ..] if others.iter().all(|(_, it)| it.is_err()) => {
                Err(cause.clone().into())
            }
            _ => Ok(Self(found)),
        }
    }

    fn for_source(&self, source: &Source) -> Result<&Interpreter, Message> {
        let found = self.0.iter().find(|(language, _)| *language == source.language);
        let (_, interpreter) = found.expect("each program's language has been looked for");
        interpreter.as_ref().map_err(Clone::clone)
    }
}

pub struct Checker {
    pub interpreters: Interpreters,
    pub options: RunOptions,
    pub hints: Hints,
}

impl Checker {
    fn check(
        &self,
        program: &ProgramFile,
        archive: &io::Result<Archive>,
        cancel_check: CancelCheck,
    ) -> Result<Checked, Error> {
        cancel_check()?;
        let source = Arc::new(program.read()?);
        let mut files =
            vec![SavedFile { path: program.path.clone(), fingerprint: source.fingerprint }];
        files.extend(files_named_by(&source).into_iter().map(SavedFile::as_it_is));
        let recording =
            self.interpreters.for_source(&source)?.run(&source, &self.options, cancel_check)?;
        let run = RecordedRun { source, recording };
        let analysis = run.analyse(&self.hints, cancel_check)?;
        let not_kept = |error: &io::Error| message!("run-no-scratch", cause = io_cause(error));
        let archive = archive.as_ref().map_err(not_kept)?;
        let recording = run.recording.moved_to(archive).map_err(|error| not_kept(&error))?;
        Ok(Checked {
            name: program.name.clone(),
            verdict: analysis.verdict().clone(),
            sentences: analysis.sentences(),
            problem: analysis.reading.problem,
            board: analysis.main_board().map(Surveyed::title),
            function: analysis.tree.as_ref().map(|tree| tree.name().to_owned()),
            calls: analysis.calls(),
            files,
            run: Some(RecordedRun { recording, ..run }),
        })
    }

    /// Checks the programs on all cores. `take` is given each row with its index, in whatever order
    /// they are ready.
    pub fn check_all(
        &self,
        programs: &[ProgramFile],
        cancel_check: &(dyn Fn() -> Result<(), Cancelled> + Sync),
        take: &mut dyn FnMut(usize, Checked),
    ) {
        let archive = Archive::new();
        let check = |program: &ProgramFile| self.check(program, &archive, cancel_check);
        on_all_cores(programs, &check, &mut |index, checked| {
            take(index, checked.unwrap_or_else(|cause| Checked::failed(&programs[index], cause)))
        });
    }
}

/// Checks the programs until one check is cancelled. `take` is given each result with its index,
/// in whatever order they are ready.
pub fn on_all_cores<T: Send>(
    programs: &[ProgramFile],
    check: &(dyn Fn(&ProgramFile) -> Result<T, Error> + Sync),
    take: &mut dyn FnMut(usize, Result<T, Message>),
) {
    let next = AtomicUsize::new(0);
    let take_turn = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let program = programs.get(index)?;
        let result = match catch_unwind(AssertUnwindSafe(|| check(program))) {
            Ok(Ok(checked)) => Ok(checked),
            Ok(Err(Error::Cancelled)) => return None,
            Ok(Err(Error::Failed(cause))) => Err(cause),
            Err(panic) => Err(message!("check-panicked", cause = cause_of(&*panic))),
        };
        Some((index, result))
    };
    let (sender, results) = channel();
    // Each thread mostly waits for its program, and judges it with solvers that need a large stack.
    thread::scope(|scope| {
        for sender in vec![sender; cores().min(programs.len())] {
            let work =
                move || std::iter::from_fn(take_turn).try_for_each(|it| sender.send(it).ok());
            // If a thread cannot start, the others do its share.
            solver_thread().spawn_scoped(scope, work).ok();
        }
        for (index, result) in results {
            take(index, result);
        }
    });
}
