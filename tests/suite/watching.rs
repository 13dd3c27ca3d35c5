//! Time travel, trees and narration, for every course algorithm.

use ariane::engine::{Counters, Event, Target};
use ariane::i18n::{Language, Message, Notation, Voice};
use ariane::model::{Algorithm, CliProblem, Problem};
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::scene::{Scene, Shape, Switches};
use ariane::search::Goal;
use ariane::watch::{Call, Diagram, Dialect, Framing, Kind, Listing, Move, Strip, Tape};
use egui::Rect;

use crate::support::*;

/// All that the four panes show.
#[derive(Debug, PartialEq)]
struct Shown {
    counters: Counters,
    sentence: Message,
    picture: Vec<Shape>,
    strips: Vec<Strip>,
    stack: Vec<Call>,
    cue: &'static str,
    tree: Diagram,
}

fn shown<S>(tape: &dyn Tape<S>) -> Shown {
    let (now, switches) = (tape.now(), Switches::default());
    let mut scene = Scene::new(
        Rect::from_x_y_ranges(-50.0..=50.0, -50.0..=50.0),
        50.0,
        Voice::default(),
        &switches,
    );
    now.draw(&mut scene, Some(0));
    Shown {
        counters: now.counters(),
        sentence: now.narrate(),
        picture: scene.shapes,
        strips: now.strips(),
        stack: (0..now.calls()).map(|depth| now.call(depth)).collect(),
        cue: now.cue(),
        tree: tape.diagram(Framing::default()),
    }
}

fn film<S>(tape: &mut dyn Tape<S>) -> Vec<Shown> {
    let mut frames = vec![shown(tape)];
    while !tape.now().is_finished() && frames.len() < 700 {
        tape.go(Move::Forward(1));
        frames.push(shown(tape));
    }
    frames
}

fn tape<P: CliProblem>(flags: &str, algorithm: &str, goal: Goal) -> Box<dyn Tape<P::Solution>> {
    Algorithm::<P>::named(algorithm).unwrap().tape(&board(flags), goal).unwrap()
}

#[test]
fn seeking_equals_stepping_and_a_step_back_undoes_a_step() {
    struct Check;
    impl Exercise for Check {
        fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
            let start = || algorithm.tape(board, Goal::All).unwrap();
            let mut tape = start();
            let frames = film(&mut *tape);
            for frame in frames.iter().rev() {
                assert_eq!(&shown(&*tape), frame);
                tape.go(Move::Back);
            }
            let mut fresh = start();
            for step in (0..60).map(|turn| turn * 317 % frames.len()) {
                fresh.go(Move::To(Target::Step(step as u64)));
                assert_eq!(shown(&*fresh), frames[step]);
            }
        }
    }
    exercise_all(&mut Check);
}

#[test]
fn every_step_has_its_sentence_and_its_line_and_a_tidy_tree() {
    struct Check;
    impl Exercise for Check {
        fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
            let mut tape = algorithm.tape(board, Goal::All).unwrap();
            let [english, french] = Language::ALL.map(Dialect::Pseudocode);
            let listings = [english, french, Dialect::Python, Dialect::OCaml]
                .map(|dialect| Listing::new(&tape.script(), algorithm.name, Goal::All, dialect));
            for frame in film(&mut *tape) {
                let calls = frame
                    .stack
                    .iter()
                    .flat_map(|call| call.variables.iter().chain([&call.heading]));
                for message in
                    calls.chain([&frame.sentence]).chain(frame.strips.iter().map(|it| &it.name))
                {
                    for language in Language::ALL {
                        assert_ne!(
                            Voice { language, notation: Notation::Chess }.say(message),
                            message.key()
                        );
                    }
                }
                let has_line = listings.iter().all(|listing| listing.line_of(frame.cue).is_some());
                assert!(
                    has_line || frame.stack.is_empty(),
                    "{} {}: {}",
                    P::NAME,
                    algorithm.name,
                    frame.cue
                );
                assert_tidy(&frame.tree);
            }
        }
    }
    exercise_all(&mut Check);
}

fn assert_tidy(tree: &Diagram) {
    let below = |node: &ariane::watch::Node| Some(node.triangle()?.with_min_y(node.at.y + 1.0));
    let rects: Vec<Rect> =
        tree.nodes.iter().flat_map(|node| below(node).into_iter().chain([node.rect()])).collect();
    for (rank, rect) in rects.iter().enumerate() {
        assert!(rects[..rank].iter().all(|other| !other.intersects(*rect)), "{rect}");
    }
}

#[test]
fn the_whole_tree_of_eight_queens_unfolds_tidily() {
    let mut tape = tape::<Queens>("--size 8", "rows", Goal::All);
    tape.go(Move::To(Target::END));
    let tree = loop {
        let tree = tape.diagram(Framing { hides_refusals: true, ..Framing::default() });
        let folded = tree.nodes.iter().filter_map(|node| match node.kind {
            Kind::Finished { entered, left, is_folded: true, .. } => {
                Some(Move::Fold { entered, left })
            }
            _ => None,
        });
        if folded.map(|unfold| tape.go(unfold)).count() == 0 {
            break tree;
        }
    };
    assert_eq!(tree.nodes.len(), 2057);
    assert_tidy(&tree);
    assert!(tape.now().is_finished());
}

#[test]
fn jumps_land_where_their_names_say() {
    let mut tape = tape::<Queens>("--size 4", "rows", Goal::All);
    for (order, event, nodes, calls) in [
        (Move::Over, Event::Return, 5, 1),
        (Move::To(Target::Node(3)), Event::Call, 3, 3),
        (Move::Over, Event::Refuse, 3, 3),
        (Move::Out, Event::Return, 3, 2),
        (Move::NextBacktrack, Event::Return, 5, 3),
        (Move::NextSolution, Event::Solution, 9, 5),
        (Move::NextSolution, Event::Solution, 13, 5),
        (Move::NextSolution, Event::Return, 17, 0),
    ] {
        tape.go(order);
        let now = tape.now();
        assert_eq!(
            (now.event(), now.counters().nodes, now.calls()),
            (event, nodes, calls),
            "{order:?}"
        );
    }
    assert_eq!(tape.timeline().solutions.len(), 2);
}

#[test]
fn seeking_is_exact_after_checkpoints_have_been_thinned() {
    let start = || tape::<Knight>("--size 5", "plain", Goal::All);
    let mut tape = start();
    tape.go(Move::To(Target::END));
    assert_eq!(tape.now().counters().nodes, 1_735_079);
    for target in [Target::Step(1_000_003), Target::Node(77_777), Target::Solution(9)] {
        let mut fresh = start();
        fresh.go(Move::To(target));
        tape.go(Move::To(target));
        assert_eq!(shown(&*tape), shown(&*fresh));
    }
}

#[test]
fn a_very_deep_path_is_drawn_around_the_call_of_interest() {
    let mut tape = tape::<Knight>("--size 100", "warnsdorff", Goal::First);
    tape.go(Move::To(Target::Node(5000)));
    let tree = tape.diagram(Framing { focus: Some(2000), ..Framing::default() });
    let elided = tree.nodes.iter().filter(|node| matches!(node.kind, Kind::Levels(_)));
    assert_eq!(elided.count(), 2);
    assert!(tree.nodes.len() < 2000);
}
