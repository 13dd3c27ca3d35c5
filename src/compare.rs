//! Algorithms set side by side: on one board, as the board grows, and over variants of it.
//! Knows no problem and no toolkit.

use std::time::{Duration, Instant};

use emath::Rect;

use crate::i18n::Message;
use crate::model::{Algorithm, Problem};
use crate::search::{Estimate, Goal, Halt, Outcome, Pulse, Report, Request};

/// Boards like one on screen, by rising size.
pub struct Growth<P> {
    /// The key of what the size counts.
    pub axis: &'static str,
    pub boards: Vec<Scaled<P>>,
    pub spaces: Vec<Space>,
    /// Why there are no such boards, if there are none.
    pub obstacle: Option<Message>,
}

pub struct Scaled<P> {
    pub size: u16,
    pub board: P,
}

/// What there would be to go through with no pruning.
pub struct Space {
    pub name: Message,
    pub size: Box<dyn Fn(f64) -> f64 + Send>,
}

impl Space {
    pub fn new(key: &'static str, size: impl Fn(f64) -> f64 + Send + 'static) -> Self {
        Self { name: Message::new(key), size: Box::new(size) }
    }

    pub fn powers() -> Self {
        Self::new("space-powers", |n| n.powf(n))
    }

    pub fn factorials() -> Self {
        Self::new("space-factorials", |n| (1..=n as u32).map(f64::from).product())
    }
}

impl<P> Growth<P> {
    pub fn new(
        axis: &'static str,
        sizes: impl IntoIterator<Item = u16>,
        board: impl Fn(u16) -> P,
        spaces: Vec<Space>,
    ) -> Self {
        Self {
            axis,
            boards: sizes.into_iter().map(|size| Scaled { size, board: board(size) }).collect(),
            spaces,
            obstacle: None,
        }
    }

    pub fn unavailable(axis: &'static str, obstacle: Message) -> Self {
        Self { axis, boards: Vec::new(), spaces: Vec::new(), obstacle: Some(obstacle) }
    }
}

/// The board with one thing changed, and the place on the picture that stands for it.
pub struct Variant<P> {
    pub place: Rect,
    pub name: Message,
    pub board: P,
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub report: Report,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub goal: Goal,
    pub max_nodes: u64,
}

impl Trial {
    pub fn of<P: Problem>(
        board: &P,
        algorithm: &Algorithm<P>,
        terms: Terms,
        pulse: Pulse,
    ) -> Result<Self, Halt> {
        let goal = if terms.goal == Goal::First { Goal::First } else { Goal::Count };
        let started = Instant::now();
        let report = algorithm
            .collect(
                board,
                Request { max_nodes: Some(terms.max_nodes), ..Request::of(goal) },
                pulse,
            )?
            .report;
        Ok(Self { report, time: started.elapsed() })
    }
}

#[derive(Clone, Default)]
pub struct Standing {
    pub trial: Option<Trial>,
    pub estimate: Option<Estimate>,
}

/// One standing for each algorithm. `show` hears of each result as it comes.
pub fn race<P: Problem>(
    board: &P,
    algorithms: &[Algorithm<P>],
    terms: Terms,
    pulse: Pulse,
    show: impl Fn(Vec<Standing>),
) -> Result<Vec<Standing>, Halt> {
    let mut standings = vec![Standing::default(); algorithms.len()];
    for (rank, algorithm) in algorithms.iter().enumerate() {
        standings[rank].trial = Some(Trial::of(board, algorithm, terms, pulse)?);
        show(standings.clone());
        standings[rank].estimate = algorithm.estimate(board, 0, pulse)?.ok();
        show(standings.clone());
    }
    Ok(standings)
}

#[derive(Clone)]
pub struct Curve {
    pub name: Message,
    /// False for a raw space.
    pub is_algorithm: bool,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub size: u16,
    pub nodes: f64,
    pub is_estimate: bool,
}

/// The nodes of the whole tree against the size, for each algorithm and each raw space.
pub fn curves<P: Problem>(
    growth: &Growth<P>,
    algorithms: &[Algorithm<P>],
    pulse: Pulse,
    show: impl Fn(Vec<Curve>),
) -> Result<Vec<Curve>, Halt> {
    let curve = |name, is_algorithm| Curve { name, is_algorithm, points: Vec::new() };
    let spaces = growth.spaces.iter().map(|space| curve(space.name.clone(), false));
    let mut curves: Vec<Curve> =
        algorithms.iter().map(|it| curve(it.title(), true)).chain(spaces).collect();
    for &Scaled { size, ref board } in &growth.boards {
        for (curve, algorithm) in curves.iter_mut().zip(algorithms) {
            let Ok(estimate) = algorithm.estimate(board, 0, pulse)? else { continue };
            let mut point =
                Some(Point { size, nodes: estimate.nodes, is_estimate: estimate.probes > 0 });
            if estimate.upper_bound {
                // Such a tree can only be counted, and only while it is small.
                let Trial { report, .. } = Trial::of(
                    board,
                    algorithm,
                    Terms { goal: Goal::Count, max_nodes: 10_000_000 },
                    pulse,
                )?;
                point = (report.outcome != Outcome::Stopped).then_some(Point {
                    size,
                    nodes: report.tally.nodes as f64,
                    is_estimate: false,
                });
            }
            curve.points.extend(point);
        }
        for (curve, space) in curves[algorithms.len()..].iter_mut().zip(&growth.spaces) {
            curve.points.push(Point { size, nodes: (space.size)(size.into()), is_estimate: false });
        }
        show(curves.clone());
    }
    Ok(curves)
}

/// A trial for each variant. Passes with ever larger budgets give the whole map at once, then
/// refine it.
pub fn map<P: Problem>(
    variants: &[Variant<P>],
    algorithm: &Algorithm<P>,
    terms: Terms,
    pulse: Pulse,
    show: impl Fn(&[Option<Trial>]),
) -> Result<Vec<Option<Trial>>, Halt> {
    let mut trials: Vec<Option<Trial>> = vec![None; variants.len()];
    let budgets = [100_000, 10_000_000].into_iter().filter(|&nodes| nodes < terms.max_nodes);
    for max_nodes in budgets.chain([terms.max_nodes]) {
        for (rank, variant) in variants.iter().enumerate() {
            if trials[rank].as_ref().is_none_or(|trial| trial.report.outcome == Outcome::Stopped) {
                let pulse = || pulse().map(|()| show(&trials));
                trials[rank] = Some(Trial::of(
                    &variant.board,
                    algorithm,
                    Terms { max_nodes, ..terms },
                    &pulse,
                )?);
            }
        }
    }
    Ok(trials)
}
