//! The Compare view: a race on this board, growth with the size, and a map of variants.

mod growth;
mod map;
mod race;

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{CentralPanel, Ui};

use super::canvas::Camera;
use super::{Desk, Notice, Widgets};
use crate::compare::{self, Curve, Standing, Terms, Trial, Variant};
use crate::message;
use crate::problem::Problem;
use crate::search::{Algorithm, Goal, Request};
use crate::text::Message;
use crate::worker::job::Job;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Race,
    Growth,
    Map,
}

/// A run that the user wants to watch.
pub struct Pick<P: Problem> {
    pub board: Option<P>,
    pub algorithm: Algorithm<P>,
    pub goal: Goal,
}

struct Plot {
    axis: &'static str,
    curves: Vec<Curve>,
}

pub struct Compare<P: Problem> {
    page: Page,
    terms: Terms,
    left_out: BTreeSet<&'static str>,
    mapped: Algorithm<P>,
    race: Option<Job<Vec<Standing>>>,
    growth: Option<Job<Plot>>,
    /// The map outlives a click on it, which changes the board to one of its variants.
    map: Option<Job<Vec<Option<Trial>>>>,
    variants: Option<Arc<[Variant<P>]>>,
    camera: Camera,
}

impl<P: Problem> Default for Compare<P> {
    fn default() -> Self {
        Self {
            page: Page::Race,
            terms: Terms { goal: P::GOAL, max_nodes: 10_000_000 },
            left_out: BTreeSet::new(),
            mapped: Algorithm::of_course().remove(0),
            race: None,
            growth: None,
            map: None,
            variants: None,
            camera: Camera::default(),
        }
    }
}

impl<P: Problem> Compare<P> {
    pub fn forget(&mut self, board: &P) {
        (self.race, self.growth) = (None, None);
        if !self.variants.iter().flat_map(|all| all.iter()).any(|variant| variant.board == *board) {
            (self.map, self.variants) = (None, None);
        }
    }

    /// Work that is cut short because nobody is looking starts again later.
    pub fn leave(&mut self) {
        self.race.take_if(|job| job.is_running());
        self.growth.take_if(|job| job.is_running());
        self.map.take_if(|job| job.is_running());
    }

    fn settings(&mut self, ui: &mut Ui, has_map: bool) {
        let (voice, before) = (ui.voice(), self.page);
        for (page, key) in [
            (Page::Race, "compare-race"),
            (Page::Growth, "compare-growth"),
            (Page::Map, "compare-map"),
        ] {
            if (page != Page::Map || has_map)
                && ui.add(ui.lit(ui.word(key), page == self.page)).clicked()
            {
                self.page = page;
            }
        }
        if self.page != before {
            self.leave();
        }
        ui.add_space(16.0);
        let mut changed = false;
        if self.page == Page::Map {
            changed |= ui
                .choose(&mut self.mapped, Algorithm::of_course(), 0.0, |it| voice.say(&it.title()));
        } else if Algorithm::<P>::of_course().len() > 1 {
            ui.checklist("compare-algorithms", |ui| {
                for algorithm in Algorithm::<P>::of_course() {
                    if ui
                        .tick(&mut !self.left_out.contains(algorithm.name), algorithm.title().key())
                    {
                        self.left_out = &self.left_out ^ &BTreeSet::from([algorithm.name]);
                        changed = true;
                    }
                }
            });
        }
        if self.page != Page::Growth {
            let (goals, budgets) =
                ([Goal::First, Goal::All], (4..=10).map(|power| 10_u64.pow(power)));
            changed |= !P::HAS_ONE_ANSWER
                && ui.choose(&mut self.terms.goal, goals, 0.0, |it| voice.word(it.key()));
            changed |= ui.choose(&mut self.terms.max_nodes, budgets, 0.0, |&it| {
                voice.say(&message!("compare-budget", count = it))
            });
        }
        if changed {
            (self.race, self.growth, self.map) = (None, None, None);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, board: &P, desk: &mut Desk) -> Option<Pick<P>> {
        let card = CentralPanel::default().frame(ui.card().inner_margin(14));
        card.show(ui, |ui| self.contents(ui, board, desk)).inner
    }

    fn contents(&mut self, ui: &mut Ui, board: &P, desk: &mut Desk) -> Option<Pick<P>> {
        if let Err(objection) = self.mapped.admits(board, &Request::default()) {
            ui.objection(&objection);
            return None;
        }
        let variants = self.variants.get_or_insert_with(|| board.variants().into()).clone();
        let buttons = ui.horizontal_wrapped(|ui| {
            self.settings(ui, !variants.is_empty());
            let job_buttons = match self.page {
                Page::Race => job_buttons(ui, &mut self.race),
                Page::Growth => job_buttons(ui, &mut self.growth),
                Page::Map => job_buttons(ui, &mut self.map),
            };
            job_buttons
                .iter()
                .for_each(|failure| desk.notice = Some(Notice::failure(failure.clone())));
            ui.action("compare-copy")
        });
        ui.add_space(6.0);
        let (terms, wake, own) = (self.terms, ui.wake(), board.clone());
        let algorithms = Vec::from_iter(
            Algorithm::of_course().into_iter().filter(|it| !self.left_out.contains(it.name)),
        );
        let (rows, pick) = match self.page {
            Page::Race => {
                let runners = algorithms.clone();
                let start = || {
                    Job::start(wake, move |post| {
                        compare::race(&own, &runners, terms, &|| post.pulse(), |it| post.send(it))
                    })
                };
                let standings =
                    self.race.get_or_insert_with(start).latest().map_or(&[][..], Vec::as_slice);
                let picked = race::show(ui, &algorithms, standings);
                (
                    race::rows(ui.voice(), &algorithms, standings),
                    picked.map(|algorithm| Pick { board: None, algorithm, goal: terms.goal }),
                )
            }
            Page::Growth => {
                let job = self.growth.get_or_insert_with(|| {
                    Job::start(wake, move |post| {
                        let growth = own.growth(&|| post.pulse())?;
                        let plot = |curves| Plot { axis: growth.axis, curves };
                        compare::curves(&growth, &algorithms, &|| post.pulse(), |it| {
                            post.send(plot(it))
                        })
                        .map(plot)
                    })
                });
                job.latest().into_iter().for_each(|plot| growth::show(ui, plot));
                (job.latest().map(|plot| growth::rows(ui.voice(), plot)).unwrap_or_default(), None)
            }
            Page::Map => {
                let (all, algorithm) = (variants.clone(), self.mapped.clone());
                let start = || {
                    Job::start(wake, move |post| {
                        compare::map(&all, &algorithm, terms, &|| post.pulse(), |it| {
                            post.offer(|| it.to_vec())
                        })
                    })
                };
                let trials =
                    self.map.get_or_insert_with(start).latest().map_or(&[][..], Vec::as_slice);
                let picked = map::show(ui, &mut self.camera, board, &variants, trials);
                let rows = if buttons.inner {
                    map::rows(ui.voice(), &variants, trials)
                } else {
                    Vec::new()
                };
                (
                    rows,
                    picked.map(|board| Pick {
                        board: Some(board),
                        algorithm: self.mapped.clone(),
                        goal: terms.goal,
                    }),
                )
            }
        };
        if buttons.inner {
            ui.ctx().copy_text(rows.iter().map(|row| row.join("\t") + "\n").collect());
            desk.notice = Some(Notice::done(message!("copied")));
        }
        pick
    }
}

/// Stop, or Run again. Returns the job's failure, if it has failed.
fn job_buttons<T: Send + 'static>(ui: &mut Ui, slot: &mut Option<Job<T>>) -> Option<Message> {
    let failure = slot.as_mut().and_then(|job| job.poll().err().cloned());
    if let Some(job) = slot.as_mut().filter(|job| job.is_running()) {
        if ui.action("stop") {
            job.stop();
        }
    } else if ui.action("compare-again") {
        *slot = None;
    }
    failure
}
