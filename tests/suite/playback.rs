//! Time travel and narration, for every course algorithm.

use ariane::engine::{Counters, Event, Target};
use ariane::i18n::{Language, Localizer, Message, Notation};
use ariane::model::{Algorithm, Problem};
use ariane::problems::hanoi::Hanoi;
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::scene::{Scene, Shape, Switches};
use ariane::search::Goal;
use ariane::watch::tree::{Diagram, TreeOptions};
use ariane::watch::{
    Anchors, ArrayView, Call, CoursePlayback, Ended, Length, Listing, Seek, TraceRow,
};
use egui::Rect;

use crate::support::*;

/// All that the four panes show.
#[derive(Debug, PartialEq)]
struct Shown {
    counters: Counters,
    sentence: Message,
    picture: Vec<Shape>,
    arrays: Vec<ArrayView>,
    stack: Vec<Call>,
    ended: Option<Ended>,
    anchors: Anchors,
    tree: Diagram,
}

fn shown(playback: &dyn CoursePlayback) -> Shown {
    let now = playback.now();
    let switches = Switches::default();
    let mut scene = Scene::new(
        Rect::from_x_y_ranges(-50.0..=50.0, -50.0..=50.0),
        50.0,
        Localizer::default(),
        &switches,
    );
    now.draw(&mut scene, Some(0));
    Shown {
        counters: now.counters(),
        sentence: now.narrate(),
        picture: scene.shapes,
        arrays: playback.step().arrays(),
        stack: (0..now.calls()).map(|depth| now.call(depth)).collect(),
        ended: now.ended(),
        anchors: playback.step().anchors(),
        tree: playback.diagram(TreeOptions::default()),
    }
}

fn film(playback: &mut dyn CoursePlayback) -> Vec<Shown> {
    let mut frames = vec![shown(playback)];
    while !playback.now().is_finished() && frames.len() < 700 {
        playback.go(Seek::Forward(1));
        frames.push(shown(playback));
    }
    frames
}

#[test]
fn seeking_equals_stepping_and_a_step_back_undoes_a_step() {
    struct Check;
    impl Exercise for Check {
        fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
            let start = || algorithm.playback(board, Goal::All).unwrap();
            let mut playback = start();
            let frames = film(&mut *playback);
            for frame in frames.iter().rev() {
                assert_eq!(&shown(&*playback), frame);
                playback.go(Seek::Back);
            }
            let mut fresh = start();
            for step in (0..60).map(|turn| turn * 317 % frames.len()) {
                fresh.go(Seek::To(Target::Step(step as u64)));
                assert_eq!(shown(&*fresh), frames[step]);
            }
        }
    }
    exercise_all(&mut Check);
}

#[test]
fn every_step_has_its_sentence_and_its_lines() {
    struct Check;
    impl Exercise for Check {
        fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
            let mut playback = algorithm.playback(board, Goal::All).unwrap();
            let params = playback.listing_params();
            let listings = Vec::from_iter(
                wordings().map(|wording| Listing::new(&params, algorithm.name, Goal::All, wording)),
            );
            for frame in film(&mut *playback) {
                let calls = frame
                    .stack
                    .iter()
                    .flat_map(|call| call.variables.iter().chain([&call.heading]));
                for message in
                    calls.chain([&frame.sentence]).chain(frame.arrays.iter().map(|it| &it.name))
                {
                    for language in Language::ALL {
                        assert_ne!(
                            Localizer { language, notation: Notation::Chess }.tr(message),
                            message.key()
                        );
                    }
                }
                for listing in &listings {
                    let function = &listing.lines[listing.function()];
                    let is_lit = function.iter().any(|line| line.is_run_by(&frame.anchors));
                    let source = listing.text();
                    assert!(is_lit || frame.stack.is_empty(), "{:?}\n{source}", frame.anchors);
                }
            }
        }
    }
    exercise_all(&mut Check);
}

#[test]
fn jumps_land_where_their_names_say() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::All);
    for (order, event, nodes, calls) in [
        (Seek::Over, Event::Return, 5, 1),
        (Seek::To(Target::Node(3)), Event::Call, 3, 3),
        (Seek::Forward(1), Event::Refuse, 3, 3),
        (Seek::Over, Event::Refuse, 3, 3),
        (Seek::Out, Event::Return, 3, 2),
        (Seek::NextBacktrack, Event::Return, 5, 3),
        (Seek::NextSolution, Event::Solution, 9, 5),
        (Seek::NextSolution, Event::Solution, 13, 5),
        (Seek::NextSolution, Event::Return, 17, 0),
    ] {
        playback.go(order);
        let now = playback.now();
        assert_eq!(
            (now.event(), now.counters().nodes, now.calls()),
            (event, nodes, calls),
            "{order:?}"
        );
    }
    assert_eq!(playback.timeline().solutions.len(), 2);
}

#[test]
fn step_over_skips_a_call_just_entered_and_step_back_undoes_the_skip() {
    let mut playback = playback::<Hanoi>("--size 3", "plain", Goal::All);
    playback.go(Seek::Forward(1));
    let entered = shown(&*playback);
    playback.go(Seek::Over);
    assert_eq!(playback.now().ended().unwrap().heading, entered.stack[1].heading);
    assert_eq!(playback.now().actor(), entered.stack[1].heading);
    assert_eq!(playback.now().counters().nodes, 4);
    playback.go(Seek::Back);
    assert_eq!(shown(&*playback), entered);
    playback.go(Seek::Back);
    assert_eq!(playback.now().counters().step, 0);
}

#[test]
fn a_run_is_measured_ahead_or_said_to_be_open_ended() {
    fn measured(mut playback: Box<dyn CoursePlayback>) -> Length {
        playback.go(Seek::Forward(2));
        while playback.length() == Length::Measuring {
            playback.measure(1_000_000);
        }
        assert_eq!(playback.now().counters().step, 2);
        assert!(playback.timeline().horizon() >= 31);
        playback.length()
    }
    assert_eq!(measured(playback::<Queens>("--size 4", "rows", Goal::First)), Length::Steps(31));
    assert_eq!(measured(playback::<Knight>("--size 8", "plain", Goal::All)), Length::OpenEnded);
}

#[test]
fn the_trace_has_a_row_for_each_call_and_counts_those_that_it_leaves_out() {
    let mut playback = playback::<Queens>("--size 8", "rows", Goal::First);
    playback.go(Seek::To(Target::END));
    let trace = playback.trace();
    assert_eq!((trace.rows.len(), trace.earlier()), (114, 0));
    let fruitful = |row: &&TraceRow| {
        ["solution", "1 solution"].contains(&&*english(row.result.as_ref().unwrap()))
    };
    assert_eq!(trace.rows.iter().filter(fruitful).count(), 9);
    playback.go(Seek::Back);
    assert_eq!(playback.trace().rows.iter().filter(|row| row.result.is_none()).count(), 9);

    let mut playback = crate::support::playback::<Queens>("--size 8", "rows", Goal::All);
    playback.go(Seek::To(Target::END));
    let trace = playback.trace();
    assert_eq!(trace.earlier() + trace.rows.len() as u64, 2057);
    assert!(trace.rows.iter().all(|row| row.result.is_some()));
}

#[test]
fn the_trace_marks_the_call_that_ends_and_its_caller() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::First);
    playback.go(Seek::To(Target::Backtrack(3)));
    let trace = playback.trace();
    assert_eq!((trace.rows.len(), trace.current, trace.ended), (5, Some(1), Some(3)));
}

#[test]
fn seeking_is_exact_after_checkpoints_have_been_thinned() {
    let start = || playback::<Knight>("--size 5", "plain", Goal::All);
    let mut playback = start();
    playback.go(Seek::To(Target::END));
    assert_eq!(playback.now().counters().nodes, 1_735_079);
    for target in [Target::Step(1_000_003), Target::Node(77_777), Target::Solution(9)] {
        let mut fresh = start();
        fresh.go(Seek::To(target));
        playback.go(Seek::To(target));
        assert_eq!(shown(&*playback), shown(&*fresh));
    }
}
