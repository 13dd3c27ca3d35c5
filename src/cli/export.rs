//! `ariane-cli export`.

use std::path::PathBuf;
use std::time::Instant;

use clap::ValueEnum;

use super::input::{BoardCommand, Input};
use super::progress::ProgressLine;
use super::search::{GivenFlags, Search};
use super::{Failure, idle_flags, say};
use crate::cancel;
use crate::document::Document;
use crate::engine::Target;
use crate::export::{Format, Heading, Page, Subject, puzzles, worksheet};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{CliProblem, Difficulty, Found, Recipe};
use crate::scene::Switches;
use crate::search::{BatchSizer, Goal, Interrupt, Observer, Progress, Request, Tally};
use crate::watch::tree::{Diagram, Kind, TreeOptions};
use crate::watch::{Playback, Seek};

/// Draw the board, the tree or a worksheet as SVG, PNG or PDF
#[derive(clap::Args)]
pub struct ExportCommand {
    #[command(flatten)]
    search: Search,
    /// A board is drawn as entered; with --algorithm, --goal or --limit, with its first solution
    #[arg(long, default_value = "board")]
    what: Subject,
    /// The file to write: its extension, .svg, .png or .pdf, gives the format
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// [default: the file's own]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// For --what puzzles [default: medium]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// For --what puzzles [default: any]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl BoardCommand for ExportCommand {
    fn run<P: CliProblem>(&self, input: Input<P>, localizer: Localizer) -> Result<(), Failure> {
        let path = self.output.as_ref().ok_or(message!("error-no-output"))?;
        let format = Format::of(path)?;
        let document = input.only()?;
        let switches = Switches::default();
        let board = &document.board;
        let title = self.title.as_ref().unwrap_or(&document.title);
        board.check()?;
        self.warn_of_idle_flags(board, localizer);
        let heading = Heading { title: title.clone(), note: document.note.to_string(), localizer };
        let pages = match self.what {
            Subject::Board => {
                let solution = self.solution(board, localizer)?;
                let found = solution.as_ref().map(|solution| Found { solution, whole: true });
                vec![Page::of_picture(
                    title,
                    board.extent(&switches),
                    localizer,
                    &switches,
                    |scene| board.draw(scene, found),
                )]
            }
            Subject::Tree => {
                let tree = unfolded(&mut *self.searched(&document, localizer)?, localizer);
                vec![Page::of_picture(title, tree.extent, localizer, &switches, |scene| {
                    tree.draw(scene)
                })]
            }
            Subject::Worksheet => {
                let (algorithm, request) = self.search.textbook_search(&document)?;
                worksheet(board, &algorithm, request.goal, &heading)?
            }
            Subject::Puzzles => {
                let seed = self.seed.unwrap_or_else(Recipe::any_seed);
                let difficulty = self.difficulty.unwrap_or(Difficulty::Medium);
                puzzles(board, difficulty, seed, &heading, &cancel::never)?
            }
        };
        Ok(format.write(&pages, path)?)
    }
}

impl ExportCommand {
    fn warn_of_idle_flags<P: CliProblem>(&self, board: &P, localizer: Localizer) {
        let GivenFlags { algorithm, goal, limit, max_nodes, timeout, threads } =
            self.search.given();
        let seed = self.seed.map(|_| "--seed");
        let difficulty = self.difficulty.map(|_| "--difficulty");
        let idle: &[_] = match self.what {
            Subject::Board => &[seed, difficulty],
            Subject::Tree => &[threads, seed, difficulty],
            Subject::Worksheet => &[max_nodes, timeout, threads, seed, difficulty],
            Subject::Puzzles => &[algorithm, goal, limit, max_nodes, timeout, threads],
        };
        let what = self.what.to_possible_value().unwrap_or_default();
        let context = format!("--what {}", what.get_name());
        idle_flags::warn(localizer, idle, &context);
        idle_flags::warn(localizer, &[board.flag_for_printing()], "export");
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
            Subject::Tree => self.search.warn_of_idle_limit::<P>(localizer),
            _ => {}
        }
    }

    /// The first solution that `solve` would give with the same flags.
    fn solution<P: CliProblem>(
        &self,
        board: &P,
        localizer: Localizer,
    ) -> Result<Option<P::Solution>, Message> {
        if !self.search.is_asked() {
            return Ok(None);
        }
        let asked = self.search.request();
        // A count would keep no solution to draw.
        let goal = if asked.goal == Goal::Count { Goal::All } else { asked.goal };
        let request = Request { goal, limit: Some(1), ..asked };
        let mut first =
            FirstSolution { solution: None, progress: ProgressLine::default(), localizer };
        let solver = self.search.solver(localizer)?;
        let report = solver.algorithm_for(board).solve(board, request, &mut first)?;
        first.progress.clear();
        if first.solution.is_none() {
            let verdict = report.verdict(report.explanation());
            say(localizer, &message!("warning-board-unsolved", verdict = verdict));
        }
        Ok(first.solution)
    }

    /// The search where it ends, or where a limit stops it.
    fn searched<P: CliProblem>(
        &self,
        document: &Document<P>,
        localizer: Localizer,
    ) -> Result<Box<dyn Playback<P::Solution>>, Message> {
        const MOST_SEARCHED: u64 = 10_000_000;
        let (algorithm, request) = self.search.textbook_search(document)?;
        let mut playback = algorithm.playback(&document.board, request.goal)?;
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

struct FirstSolution<S> {
    solution: Option<S>,
    progress: ProgressLine,
    localizer: Localizer,
}

impl<S> Observer<S> for FirstSolution<S> {
    fn solution(&mut self, solution: S) -> Result<(), Interrupt> {
        self.solution = Some(solution);
        Ok(())
    }

    fn progress(&mut self, tally: Tally, _: &dyn Fn() -> Progress<S>) -> Result<(), Interrupt> {
        if self.progress.is_due() {
            self.progress.show_search(self.localizer, tally, None);
        }
        Ok(())
    }
}

/// The tree, unfolded level by level for as long as it stays legible.
fn unfolded<S>(playback: &mut dyn Playback<S>, localizer: Localizer) -> Diagram {
    const MOST_DRAWN: usize = 250;
    let tree_options = TreeOptions { localizer, ..TreeOptions::default() };
    let mut tree = playback.diagram(tree_options);
    let tree_options = TreeOptions { hides_refusals: !tree.is_whole, ..tree_options };
    tree = playback.diagram(tree_options);
    loop {
        let folds = tree.nodes.iter().filter_map(|node| match node.kind {
            Kind::Finished { entered, left, is_folded: true, .. } => {
                Some(Seek::Fold { entered, left })
            }
            _ => None,
        });
        let folds = Vec::from_iter(folds);
        let is_all_unfolded = folds.is_empty();
        for fold in folds {
            playback.go(fold);
        }
        let wider = playback.diagram(tree_options);
        if is_all_unfolded || wider.nodes.len() > MOST_DRAWN {
            return tree;
        }
        tree = wider;
    }
}
