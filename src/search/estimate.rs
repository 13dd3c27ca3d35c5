//! The size of a tree by Knuth's method: walk down at random, and multiply the numbers of choices
//! met on the way. The mean of many such probes tends to the number of nodes.

use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Serialize;

use super::{BatchSizer, CourseRecursion};
use crate::cancel::{CancelCheck, Cancelled};
use crate::engine::{Machine, Stop};
use crate::i18n::{Localizer, Message, superscript};
use crate::message;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub nodes: f64,
    /// The standard error of `nodes`. For a lower bound it is unknown, and is set to `nodes`.
    pub spread: f64,
    /// The number of probes made, or 0 when the tree was small enough to count.
    pub probes: u64,
    /// Whether the algorithm cuts branches that probes cannot foresee, and so visits fewer.
    pub upper_bound: bool,
    /// Whether some probes were too large to be held as numbers, so that the tree has more nodes.
    pub lower_bound: bool,
    /// The time to search the whole tree, at the speed measured on this machine.
    pub seconds: f64,
}

/// One walk from the root to a leaf.
pub struct Probe<'a> {
    rng: &'a mut Pcg32,
    /// The number of nodes on the current level, if all were like those met.
    width: f64,
    pub nodes: f64,
    /// What the walk has cost, in nodes.
    work: u64,
}

impl Probe<'_> {
    /// Picks one of `children` at random, and returns its index.
    pub fn pick(&mut self, children: u16) -> u16 {
        self.width *= f64::from(children);
        self.work += 1;
        self.nodes += self.width;
        self.rng.random_range(0..children)
    }
}

impl Estimate {
    /// The work is counted in nodes, so that a seed gives the same estimate on any machine.
    pub fn of<C: CourseRecursion>(
        recursion: &C,
        seed: u64,
        cancel_check: CancelCheck,
    ) -> Result<Self, Cancelled> {
        /// A probe counts for this much at most, which leaves a float room to add them up.
        const LARGEST: f64 = 1e300;
        /// What it costs to set up a probe, in nodes.
        const START_WORK: u64 = 8;
        let budget = 3_000_000 / recursion.node_cost();
        let mut machine = Machine::new(recursion.clone(), false);
        let mut sizer = BatchSizer::default();
        let started = Instant::now();
        while !machine.is_finished() && machine.counters().nodes < budget / 10 {
            let step = machine.counters().step + sizer.next_batch();
            machine.run(Stop { step, nodes: budget / 10, ..Stop::NEVER }, &mut ());
            cancel_check()?;
        }
        let counted = machine.counters().nodes as f64;
        let seconds = started.elapsed().as_secs_f64();
        if machine.is_finished() {
            return Ok(Self {
                nodes: counted,
                spread: 0.0,
                probes: 0,
                upper_bound: false,
                lower_bound: false,
                seconds,
            });
        }
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut spent = 0;
        let mut sizes = Vec::new();
        while spent < budget {
            let mut probe = Probe { rng: &mut rng, width: 1.0, nodes: 1.0, work: START_WORK };
            recursion.probe(&mut probe);
            spent += probe.work;
            sizes.push(probe.nodes.min(LARGEST));
            if sizes.len().is_multiple_of(8) {
                cancel_check()?;
            }
        }
        let count = sizes.len() as f64;
        let mean: f64 = sizes.iter().map(|size| size / count).sum();
        let variance: f64 = sizes.iter().map(|size| (size / mean - 1.0).powi(2) / count).sum();
        let nodes = mean.max(counted);
        let lower_bound = sizes.contains(&LARGEST);
        // Probes that were cut to one size agree with each other, and that says nothing.
        let spread = if lower_bound { nodes } else { mean * (variance / count).sqrt() };
        Ok(Self {
            nodes,
            spread,
            probes: sizes.len() as u64,
            upper_bound: recursion.cuts(),
            lower_bound,
            seconds: nodes / counted * seconds,
        })
    }

    /// The nodes and the time, with no word of how sure they are.
    pub fn in_short(self, localizer: Localizer) -> [Message; 2] {
        let nodes = localizer.roughly(self.nodes);
        let time = localizer.long_time(self.seconds);
        if self.lower_bound {
            let nodes = format!("10{}", superscript(self.nodes.log10() as u32));
            let count = if self.upper_bound {
                message!("cost-beyond-without-cuts", nodes = nodes)
            } else {
                message!("cost-more", nodes = nodes)
            };
            [count, message!("cost-never")]
        } else if self.upper_bound {
            [message!("cost-at-most", nodes = nodes), message!("cost-time-at-most", time = time)]
        } else {
            [message!("cost-about", nodes = nodes), message!("cost-time", time = time)]
        }
    }

    pub fn told(self, localizer: Localizer) -> Message {
        /// With this spread a few probes make the mean, and larger ones are yet to be met.
        const UNRELIABLE_PERCENT: u32 = 20;
        let nodes = localizer.roughly(self.nodes);
        let time = localizer.long_time(self.seconds);
        let percent = (100.0 * self.spread / self.nodes).round() as u32;
        match self.probes {
            0 => {
                message!("estimate-exact", nodes = self.nodes as u64, time = time)
            }
            _ if self.lower_bound => {
                let nodes = format!("10{}", superscript(self.nodes.log10() as u32));
                if self.upper_bound {
                    message!("estimate-beyond-without-cuts", nodes = nodes)
                } else {
                    message!("estimate-beyond", nodes = nodes)
                }
            }
            _ if self.upper_bound => {
                message!("estimate-bound", nodes = nodes, time = time)
            }
            _ if percent >= UNRELIABLE_PERCENT => {
                message!("estimate-unreliable", nodes = nodes, time = time)
            }
            _ if percent == 0 => message!("estimate-steady", nodes = nodes, time = time),
            _ => message!("estimate-probed", nodes = nodes, spread = percent, time = time),
        }
    }
}
