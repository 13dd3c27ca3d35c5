//! The size of the tree against that of the board.

use super::{Takeaway, Terms, Trial};
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::ignoring_failure;
use crate::i18n::{Localizer, Message};
use crate::message;
use crate::model::{AlgorithmInfo, Axis, Growth, Scaled};
use crate::search::Goal;

#[derive(Clone)]
pub struct Curve {
    pub name: Message,
    /// False for the curve of a formula, such as the number of boards that there are.
    pub is_algorithm: bool,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy)]
pub struct Point {
    pub size: u16,
    pub nodes: f64,
    pub is_estimate: bool,
}

impl Point {
    /// The point's height on a log scale.
    pub fn height(self) -> f64 {
        self.nodes.clamp(1.0, 1e300).log10()
    }

    pub fn place(self) -> [f64; 2] {
        [self.size.into(), self.height()]
    }

    fn told(self, localizer: Localizer) -> Message {
        if self.is_estimate {
            message!("cost-about", nodes = localizer.roughly(self.nodes))
        } else {
            message!("count-nodes", count = self.nodes as u64)
        }
    }
}

impl Curve {
    pub fn at(&self, size: u16) -> Option<Point> {
        self.points.iter().copied().find(|point| point.size == size)
    }

    fn stays_at(&self, next: Option<Point>) -> bool {
        self.points.last().zip(next).is_some_and(|(last, next)| last.nodes == next.nodes)
    }

    /// The curve's places on a chart, cut off at the height `ceiling`.
    pub fn up_to(&self, ceiling: f64) -> Vec<[f64; 2]> {
        let places = Vec::from_iter(self.points.iter().map(|point| point.place()));
        let under = places.iter().take_while(|[_, height]| *height <= ceiling).count();
        let mut kept = places[..under].to_vec();
        if let (Some(&[size, height]), Some(&[next, above])) = (kept.last(), places.get(under)) {
            let share = (ceiling - height) / (above - height);
            kept.push([size + share * (next - size), ceiling]);
        }
        kept
    }

    /// Whether `other` would hide most of this curve, on a chart that is `decades` high.
    pub fn runs_along(&self, other: &Self, decades: f64) -> bool {
        let is_near = |point: &&Point| {
            other
                .at(point.size)
                .is_some_and(|it| (it.height() - point.height()).abs() < decades / 100.0)
        };
        2 * self.points.iter().filter(is_near).count() > self.points.len()
    }
}

impl Takeaway {
    /// Compares two curves, which may be the same, at the largest size that both reach.
    pub fn of_curves(
        [one, other]: [&Curve; 2],
        axis: &Axis,
        seeks_solutions: bool,
        localizer: Localizer,
    ) -> Option<Self> {
        let mut pairs = one.points.iter().filter_map(|&point| Some((point, other.at(point.size)?)));
        let (point, other_point) = pairs.next_back()?;
        let size = (axis.at)(point.size);
        // The other page may be about a first solution, which takes far fewer nodes.
        let setting = if seeks_solutions {
            message!("growth-for-all", size = size)
        } else {
            message!("growth-for-answer", size = size)
        };
        let nodes = point.told(localizer);
        let name = one.name.clone();
        if one.name == other.name {
            let sentence =
                message!("finding-growth-alone", setting = setting, nodes = nodes.clone());
            return Some(Self { sentence, stress: Some(nodes) });
        }
        // Two estimates of one tree differ a little, so it is the counted sizes that tell.
        let counted = |curve: &Curve| {
            Vec::from_iter(curve.points.iter().filter(|it| !it.is_estimate).map(|it| it.nodes))
        };
        if counted(one).len() > 1 && counted(one) == counted(other) {
            let other = other.name.clone();
            let sentence = message!(
                "finding-growth-equal",
                name = name,
                other = other,
                setting = setting,
                nodes = nodes.clone()
            );
            return Some(Self { sentence, stress: Some(nodes) });
        }
        Some(Self::plain(message!(
            "finding-growth",
            setting = setting,
            name = name,
            nodes = nodes,
            other = other.name.clone(),
            other_nodes = other_point.told(localizer)
        )))
    }
}

/// The nodes of the whole tree against the size, for each algorithm and each raw space.
pub fn curves(
    growth: &Growth,
    algorithms: &[AlgorithmInfo],
    cancel_check: CancelCheck,
    show: impl Fn(Vec<Curve>),
) -> Result<Vec<Curve>, Cancelled> {
    let curve = |name, is_algorithm| Curve { name, is_algorithm, points: Vec::new() };
    let spaces = growth.spaces.iter().map(|space| curve(space.name.clone(), false));
    let mut curves: Vec<Curve> = algorithms
        .iter()
        .map(|algorithm| curve(algorithm.title.clone(), true))
        .chain(spaces)
        .collect();
    for scaled in &growth.boards {
        let points = algorithms.iter().map(|algorithm| point(scaled, algorithm, cancel_check));
        let points: Vec<Option<Point>> = points.collect::<Result<_, _>>()?;
        // A game that ends before the depth limit has nothing more to show.
        if curves.iter().zip(&points).all(|(curve, point)| curve.stays_at(*point)) {
            break;
        }
        for (curve, point) in curves.iter_mut().zip(points) {
            curve.points.extend(point);
        }
        let size = scaled.size;
        for (curve, space) in curves[algorithms.len()..].iter_mut().zip(&growth.spaces) {
            curve.points.push(Point { size, nodes: (space.size)(size.into()), is_estimate: false });
        }
        show(curves.clone());
    }
    Ok(curves)
}

fn point(
    &Scaled { size, ref board }: &Scaled,
    algorithm: &AlgorithmInfo,
    cancel_check: CancelCheck,
) -> Result<Option<Point>, Cancelled> {
    let Some(estimate) = ignoring_failure(board.estimate(algorithm, 0, cancel_check))? else {
        return Ok(None);
    };
    if !estimate.upper_bound {
        return Ok(Some(Point { size, nodes: estimate.nodes, is_estimate: estimate.probes > 0 }));
    }
    // A tree with cuts can only be counted, and only while it is small.
    let terms = Terms { goal: Goal::Count, max_nodes: 10_000_000 };
    let trial = Trial::of(board, algorithm, terms, cancel_check)?;
    let point = Point { size, nodes: trial.nodes() as f64, is_estimate: false };
    Ok((!trial.is_cut_short()).then_some(point))
}
