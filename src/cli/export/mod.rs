//! `ariane-cli export`.

mod sheet;

use std::path::PathBuf;
use std::time::Instant;

use clap::ValueEnum;

use self::sheet::SheetFlags;
use super::input::{BoardCommand, Input};
use super::progress::ProgressLine;
use super::search::{GivenFlags, SearchFlags};
use super::{Failure, idle_flags, problems, say};
use crate::cancel;
use crate::document::Document;
use crate::engine::Target;
use crate::error::Error;
use crate::export::tree::MOST_SEARCHED;
use crate::export::{Format, Paper, Picture, Print, tree};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{Board, Found};
use crate::scene::{Scene, Switches};
use crate::search::{AnySolution, BatchSizer, Goal, Interrupt, Observer, Progress, Request, Tally};
use crate::watch::{CoursePlayback, Seek, TreeStyle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Subject {
    Board,
    Tree,
    /// Exercises on the search, and their key
    Worksheet,
    /// New grids, and their solutions
    Puzzles,
}

/// Draw the board, the tree or a worksheet as SVG, PNG or PDF
#[derive(clap::Args)]
pub struct Export {
    #[command(flatten)]
    search: SearchFlags,
    /// A board is drawn as entered; with --algorithm, --goal or --limit, with its first solution
    #[arg(long, default_value = "board")]
    what: Subject,
    /// The file to write: its extension, .svg, .png or .pdf, gives the format
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// [default: the file's own]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// For a PDF or a worksheet [default: a4]
    #[arg(long, ignore_case = true)]
    paper: Option<Paper>,
    /// With no colour, for a photocopier
    #[arg(long)]
    black_and_white: bool,
    /// For --what tree [default: whichever reads best]
    #[arg(long)]
    style: Option<TreeStyle>,
    #[command(flatten)]
    sheet: SheetFlags,
}

impl BoardCommand for Export {
    fn run(&self, input: Input, localizer: Localizer) -> Result<(), Failure> {
        let path = self.output.as_ref().ok_or(message!("error-no-output"))?;
        let format = Format::of(path)?;
        let document = input.only()?;
        let board = &document.board;
        board.check()?;
        self.warn_of_idle_flags(board, format, localizer);
        let print = Print {
            title: self.title.as_ref().unwrap_or(&document.title).clone(),
            format,
            paper: self.paper.unwrap_or_default(),
            is_black_and_white: self.black_and_white,
            localizer,
        };
        let pages = match self.what {
            Subject::Board => {
                let solution = self.solution(board, localizer)?;
                let found = solution.as_ref().map(|solution| Found { solution, whole: true });
                let switches = Switches::default();
                let draw = |scene: &mut Scene| board.draw(scene, found);
                Picture::of_board(board.extent(&switches), &switches, &draw).pages(&print)
            }
            Subject::Tree => {
                let (algorithm, _) = self.search.course_search(&document)?;
                let playback = &mut *self.searched(&document, localizer)?;
                tree::pages(playback, algorithm.title, self.style, &print, &cancel::never)
                    .map_err(Error::from)?
            }
            Subject::Worksheet | Subject::Puzzles => {
                return self.sheet.write(self.what, &self.search, &document, &print, path);
            }
        };
        Ok(format.write(&pages, path)?)
    }
}

impl Export {
    fn warn_of_idle_flags(&self, board: &Board, format: Format, localizer: Localizer) {
        let GivenFlags { algorithm, goal, limit, max_nodes, timeout, threads } =
            self.search.given();
        let style = self.style.map(|_| "--style");
        let mut idle = match self.what {
            Subject::Board => vec![style],
            Subject::Tree => vec![threads],
            Subject::Worksheet => vec![max_nodes, timeout, threads, style],
            Subject::Puzzles => vec![algorithm, goal, limit, max_nodes, timeout, threads, style],
        };
        idle.extend(self.sheet.idle_with(self.what));
        if matches!(self.what, Subject::Board | Subject::Tree) && format != Format::Pdf {
            let context = format!(".{}", format.extension());
            idle_flags::warn(localizer, &[self.paper.map(|_| "--paper")], &context);
        }
        let what = self.what.to_possible_value().unwrap_or_default();
        let context = format!("--what {}", what.get_name());
        idle_flags::warn(localizer, &idle, &context);
        idle_flags::warn(localizer, &[problems::flags_of(board).for_printing], "export");
        match self.what {
            Subject::Board if !self.search.is_asked() => {
                for flag in [max_nodes, timeout, threads].into_iter().flatten() {
                    say(localizer, &message!("warning-not-solved", flag = flag));
                }
            }
            // Beside a goal, a limit no longer says that all solutions are wanted.
            Subject::Board | Subject::Worksheet if goal.is_some() => {
                idle_flags::warn(localizer, &[limit], &context);
            }
            Subject::Tree => self.search.warn_of_idle_limit(board.problem(), localizer),
            _ => {}
        }
    }

    /// The first solution that `solve` would give with the same flags.
    fn solution(
        &self,
        board: &Board,
        localizer: Localizer,
    ) -> Result<Option<AnySolution>, Message> {
        if !self.search.is_asked() {
            return Ok(None);
        }
        let asked = self.search.request();
        // A count would keep no solution to draw.
        let goal = if asked.goal == Goal::Count { Goal::All } else { asked.goal };
        let request = Request { goal, limit: Some(1), ..asked };
        let mut first =
            FirstSolution { solution: None, progress: ProgressLine::default(), localizer };
        let solver = self.search.solver(board.problem(), localizer)?;
        let report =
            board.solve(solver.algorithm_for(problems::flags_of(board)), request, &mut first)?;
        first.progress.clear();
        if first.solution.is_none() {
            let verdict = report.verdict(report.explanation());
            say(localizer, &message!("warning-board-unsolved", verdict = verdict));
        }
        Ok(first.solution)
    }

    /// Runs the course search to its end, or until a limit stops it.
    fn searched(
        &self,
        document: &Document,
        localizer: Localizer,
    ) -> Result<Box<dyn CoursePlayback>, Message> {
        let (algorithm, request) = self.search.course_search(document)?;
        let mut playback = document.board.playback(&algorithm, request.goal)?;
        let mut sizer = BatchSizer::default();
        let started = Instant::now();
        // A bookmark is a moment of the file's own search, and of no other.
        let bookmark = document.watch.as_ref().filter(|_| !self.search.is_asked());
        let bookmarked_node = bookmark.map(|bookmark| bookmark.node);
        let last = request.max_nodes.or(bookmarked_node).unwrap_or(MOST_SEARCHED);
        let target = request.limit.map_or(Target::Node(last), Target::Solution);
        playback.begin(Seek::To(target));
        while playback.is_moving()
            && request.timeout.is_none_or(|timeout| started.elapsed() < timeout)
        {
            playback.work(sizer.next_batch());
            if playback.now().counters().nodes > last {
                playback.begin(Seek::To(Target::Node(last)));
            }
        }
        let counters = playback.now().counters();
        if !playback.now().is_finished() && counters.solutions < request.enough() {
            say(localizer, &message!("warning-tree-unfinished", nodes = counters.nodes));
        } else if counters.solutions == 0 {
            say(localizer, &message!("warning-tree-unsolved"));
        }
        Ok(playback)
    }
}

struct FirstSolution {
    solution: Option<AnySolution>,
    progress: ProgressLine,
    localizer: Localizer,
}

impl Observer<AnySolution> for FirstSolution {
    fn solution(&mut self, solution: AnySolution) -> Result<(), Interrupt> {
        self.solution = Some(solution);
        Ok(())
    }

    fn progress(
        &mut self,
        tally: Tally,
        _: &dyn Fn() -> Progress<AnySolution>,
    ) -> Result<(), Interrupt> {
        if self.progress.is_due() {
            self.progress.show_search(self.localizer, tally, None);
        }
        Ok(())
    }
}
