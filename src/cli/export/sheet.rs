//! The flags of a worksheet, and the writing of its files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use clap::{ValueEnum, value_parser};

use super::Subject;
use crate::cancel;
use crate::cli::idle_flags::GivenFlag;
use crate::cli::search::SearchFlags;
use crate::cli::{Failure, say};
use crate::document::Document;
use crate::export::worksheet::{
    CALLS, Choices, Exercise, Obstacle, PUZZLES, Part, Plan, Worksheet,
};
use crate::export::{Format, Print};
use crate::i18n::Message;
use crate::io::disk;
use crate::message;
use crate::model::{Difficulty, Recipe};
use crate::search::Goal;
use crate::validate::SizeRange;
use crate::watch::Dialect;

fn within(range: SizeRange) -> clap::builder::RangedI64ValueParser<u16> {
    value_parser!(u16).range(i64::from(range.min)..=i64::from(range.max))
}

#[derive(clap::Args)]
#[group(skip)]
pub struct SheetFlags {
    /// Those of a worksheet, with commas [default: trace,tree,counts; for a small game, minimax]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    exercises: Vec<Exercise>,
    /// How many calls the student follows [default: all up to 40, else the first 20]
    #[arg(long, value_name = "N", value_parser = within(CALLS))]
    calls: Option<u16>,
    /// The language of a worksheet's program [default: pseudocode]
    #[arg(long, ignore_case = true)]
    code: Option<Dialect>,
    /// Make variants A, with this board, and B, with one that is drawn from the seed
    #[arg(long)]
    variants: bool,
    /// Add blank pages, so that each variant and each key starts on a fresh sheet of paper
    #[arg(long)]
    double_sided: bool,
    /// Write the key to this file, and not after the sheet
    #[arg(long, value_name = "FILE")]
    key_output: Option<PathBuf>,
    /// How many new grids [default: a page of them, or a row after other exercises]
    #[arg(long, value_name = "N", value_parser = within(PUZZLES))]
    puzzles: Option<u16>,
    /// For new grids [default: medium]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// For new grids and for variant B [default: any]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl SheetFlags {
    /// The flags that were given, and that mean nothing for `subject`.
    pub(super) fn idle_with(&self, subject: Subject) -> Vec<GivenFlag> {
        let is_sheet = matches!(subject, Subject::Worksheet | Subject::Puzzles);
        let is_worksheet = subject == Subject::Worksheet;
        let has_puzzles = subject == Subject::Puzzles
            || (is_worksheet && self.exercises.contains(&Exercise::Puzzles));
        let has_seed = has_puzzles || (is_worksheet && self.variants);
        let flags = [
            ("--exercises", !self.exercises.is_empty(), is_worksheet),
            ("--calls", self.calls.is_some(), is_worksheet),
            ("--code", self.code.is_some(), is_worksheet),
            ("--variants", self.variants, is_sheet),
            ("--double-sided", self.double_sided, is_sheet),
            ("--key-output", self.key_output.is_some(), is_sheet),
            ("--puzzles", self.puzzles.is_some(), has_puzzles),
            ("--difficulty", self.difficulty.is_some(), has_puzzles),
            ("--seed", self.seed.is_some(), has_seed),
        ];
        flags.map(|(name, is_given, is_used)| (is_given && !is_used).then_some(name)).into()
    }

    pub(super) fn write(
        &self,
        subject: Subject,
        search: &SearchFlags,
        document: &Document,
        print: &Print,
        path: &Path,
    ) -> Result<(), Failure> {
        let key_format = self.key_output.as_deref().map(Format::of).transpose()?;
        self.check_key_is_apart(path)?;
        let problem = document.board.problem();
        let (algorithm, goal, exercises) = if subject == Subject::Puzzles {
            problem.generator.as_ref().ok_or(message!("error-no-generator"))?;
            (problem.first_course_algorithm(), Goal::First, BTreeSet::from([Exercise::Puzzles]))
        } else {
            let (algorithm, request) = search.course_search(document)?;
            // The first tuple or word alone would make a sheet with no backtracking.
            let flags = search.given();
            let is_chosen = flags.goal.or(flags.limit).is_some() || document.watch.is_some();
            let goal = if is_chosen { request.goal } else { problem.goal };
            (algorithm, goal, self.exercises.iter().copied().collect())
        };
        let choices = Choices {
            exercises: (!exercises.is_empty()).then_some(exercises),
            calls: self.calls,
            dialect: self.code.unwrap_or_default(),
            has_variants: self.variants,
            is_double_sided: self.double_sided,
            seed: self.seed.unwrap_or_else(Recipe::any_seed),
            difficulty: self.difficulty.unwrap_or(Difficulty::Medium),
            puzzles: self.puzzles,
        };
        let note = document.note.to_string();
        let worksheet = Worksheet { board: document.board.clone(), algorithm, goal, note, choices };
        let handout = worksheet.make(print, &cancel::never)?;
        if subject == Subject::Worksheet {
            self.check_exercises(&handout.plan)?;
        }
        if self.variants && !handout.plan.can_vary {
            say(print.localizer, &message!("warning-no-variants"));
        }
        let Some((key_format, key_path)) = key_format.zip(self.key_output.as_ref()) else {
            return Ok(print.format.write(&handout.into_pages(Part::Both), path)?);
        };
        print.format.write(&handout.sheet, path)?;
        // Only a file that exists shows that the disk takes `Z.pdf` for `z.pdf`.
        self.check_key_is_apart(path)?;
        Ok(key_format.write(&handout.key, key_path)?)
    }

    fn check_key_is_apart(&self, sheet: &Path) -> Result<(), Message> {
        match &self.key_output {
            Some(key) if disk::is_same_file(key, sheet) => Err(message!("error-same-output")),
            _ => Ok(()),
        }
    }

    fn check_exercises(&self, plan: &Plan) -> Result<(), Message> {
        for exercise in &self.exercises {
            let cause = match plan.obstacles.get(exercise) {
                None => continue,
                Some(Obstacle::NotForProblem) => message!("exercise-not-for-problem"),
                Some(Obstacle::NotForBoard(cause)) => cause.clone(),
            };
            let name = exercise.to_possible_value().unwrap_or_default();
            return Err(message!("error-exercise", name = name.get_name(), cause = cause));
        }
        Ok(())
    }
}
