//! `ariane-cli export`.

use std::path::PathBuf;
use std::time::Instant;

use super::Failure;
use super::input::{BoardCommand, Input};
use super::search::Search;
use crate::cancel;
use crate::document::Document;
use crate::engine::Target;
use crate::export::{Format, Heading, Page, Subject, puzzles, worksheet};
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{Algorithm, CliProblem, Difficulty, Found, Recipe};
use crate::scene::Switches;
use crate::search::{BatchSizer, Goal, Request};
use crate::watch::{Diagram, Kind, Seek, TreeOptions};

/// Draw the board, the tree or a worksheet as SVG, PNG or PDF
#[derive(clap::Args)]
pub struct ExportCommand {
    #[command(flatten)]
    search: Search,
    /// A board is drawn as entered; with --algorithm or --goal, with its first solution
    #[arg(long, default_value = "board")]
    what: Subject,
    /// The file to write: its extension, .svg, .png or .pdf, gives the format
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// [default: the file's own]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// For --what puzzles
    #[arg(long, default_value = "medium")]
    difficulty: Difficulty,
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
        let heading = Heading { title: title.clone(), note: document.note.to_string(), localizer };
        let pages = match self.what {
            Subject::Board => {
                let solution = self.solution(board)?;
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
                let tree = self.tree(&document)?;
                vec![Page::of_picture(title, tree.full_extent(), localizer, &switches, |scene| {
                    tree.draw(scene)
                })]
            }
            Subject::Worksheet => {
                let (algorithm, request) = self.search.textbook_search(&document)?;
                worksheet(board, &algorithm, request.goal, &heading)?
            }
            Subject::Puzzles => {
                let seed = self.seed.unwrap_or_else(Recipe::any_seed);
                puzzles(board, self.difficulty, seed, &heading, &cancel::never)?
            }
        };
        Ok(format.write(&pages, path)?)
    }
}

impl ExportCommand {
    fn solution<P: CliProblem>(&self, board: &P) -> Result<Option<P::Solution>, Message> {
        let mut solutions = Vec::new();
        if self.search.is_asked() {
            let algorithm: Algorithm<P> = self.search.algorithm()?.unwrap_or_else(Algorithm::usual);
            algorithm.solve(
                board,
                Request { goal: Goal::All, limit: Some(1), ..self.search.request() },
                &mut solutions,
            )?;
        }
        Ok(solutions.pop())
    }

    /// The tree where the search ends, unfolded level by level for as long as it stays legible.
    fn tree<P: CliProblem>(&self, document: &Document<P>) -> Result<Diagram, Message> {
        const MOST_SEARCHED: u64 = 10_000_000;
        const MOST_DRAWN: usize = 250;
        let (algorithm, request) = self.search.textbook_search(document)?;
        let mut playback = algorithm.playback(&document.board, request.goal)?;
        let mut sizer = BatchSizer::default();
        let started = Instant::now();
        let last = request.max_nodes.or(document.watch.as_ref().map(|bookmark| bookmark.node));
        let last = last.unwrap_or(MOST_SEARCHED);
        playback.begin(Seek::To(request.limit.map_or(Target::Node(last), Target::Solution)));
        while playback.is_moving()
            && request.timeout.is_none_or(|timeout| started.elapsed() < timeout)
        {
            playback.work(sizer.next_batch());
            if playback.now().counters().nodes > last {
                playback.begin(Seek::To(Target::Node(last)));
            }
        }
        let mut tree = playback.diagram(TreeOptions::default());
        let tree_options = TreeOptions { hides_refusals: !tree.is_whole, ..TreeOptions::default() };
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
                return Ok(tree);
            }
            tree = wider;
        }
    }
}
