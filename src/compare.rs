//! Algorithms set side by side: on one board, as the board grows, and over variants of it.
//! Knows no problem and no toolkit.

use std::time::{Duration, Instant};

use crate::cancel::{CancelCheck, Cancelled};
use crate::error::ignoring_failure;
use crate::i18n::Message;
use crate::model::{Algorithm, Growth, Problem, Scaled, Variant};
use crate::search::{Estimate, Goal, Outcome, Report, Request};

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
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        let goal = if terms.goal == Goal::First { Goal::First } else { Goal::Count };
        let started = Instant::now();
        let report = algorithm
            .collect(
                board,
                Request { max_nodes: Some(terms.max_nodes), ..Request::of(goal) },
                cancel_check,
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
    cancel_check: CancelCheck,
    show: impl Fn(Vec<Standing>),
) -> Result<Vec<Standing>, Cancelled> {
    let mut standings = vec![Standing::default(); algorithms.len()];
    for (index, algorithm) in algorithms.iter().enumerate() {
        standings[index].trial = Some(Trial::of(board, algorithm, terms, cancel_check)?);
        show(standings.clone());
        standings[index].estimate = ignoring_failure(algorithm.estimate(board, 0, cancel_check))?;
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
    cancel_check: CancelCheck,
    show: impl Fn(Vec<Curve>),
) -> Result<Vec<Curve>, Cancelled> {
    let curve = |name, is_algorithm| Curve { name, is_algorithm, points: Vec::new() };
    let spaces = growth.spaces.iter().map(|space| curve(space.name.clone(), false));
    let mut curves: Vec<Curve> =
        algorithms.iter().map(|algorithm| curve(algorithm.title(), true)).chain(spaces).collect();
    for &Scaled { size, ref board } in &growth.boards {
        for (curve, algorithm) in curves.iter_mut().zip(algorithms) {
            let Some(estimate) = ignoring_failure(algorithm.estimate(board, 0, cancel_check))?
            else {
                continue;
            };
            let mut point =
                Some(Point { size, nodes: estimate.nodes, is_estimate: estimate.probes > 0 });
            if estimate.upper_bound {
                // Such a tree can only be counted, and only while it is small.
                let Trial { report, .. } = Trial::of(
                    board,
                    algorithm,
                    Terms { goal: Goal::Count, max_nodes: 10_000_000 },
                    cancel_check,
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
    cancel_check: CancelCheck,
    show: impl Fn(&[Option<Trial>]),
) -> Result<Vec<Option<Trial>>, Cancelled> {
    let mut trials: Vec<Option<Trial>> = vec![None; variants.len()];
    let budgets = [100_000, 10_000_000].into_iter().filter(|&nodes| nodes < terms.max_nodes);
    for max_nodes in budgets.chain([terms.max_nodes]) {
        for (index, variant) in variants.iter().enumerate() {
            if trials[index].as_ref().is_none_or(|trial| trial.report.outcome == Outcome::Stopped) {
                let cancel_check = || cancel_check().map(|()| show(&trials));
                trials[index] = Some(Trial::of(
                    &variant.board,
                    algorithm,
                    Terms { max_nodes, ..terms },
                    &cancel_check,
                )?);
            }
        }
    }
    Ok(trials)
}
