//! Time travel, trees and narration, for every textbook algorithm.

use ariane::engine::{Counters, Event, Target};
use ariane::i18n::{Language, Localizer, Message, Notation};
use ariane::model::{Algorithm, CliProblem, Problem};
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::scene::{Scene, Shape, Switches};
use ariane::search::Goal;
use ariane::watch::{
    ArrayView, Call, Diagram, Dialect, Kind, Listing, Playback, Seek, TreeOptions,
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
    anchor: &'static str,
    tree: Diagram,
}

fn shown<S>(playback: &dyn Playback<S>) -> Shown {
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
        arrays: now.arrays(),
        stack: (0..now.calls()).map(|depth| now.call(depth)).collect(),
        anchor: now.anchor(),
        tree: playback.diagram(TreeOptions::default()),
    }
}

fn film<S>(playback: &mut dyn Playback<S>) -> Vec<Shown> {
    let mut frames = vec![shown(playback)];
    while !playback.now().is_finished() && frames.len() < 700 {
        playback.go(Seek::Forward(1));
        frames.push(shown(playback));
    }
    frames
}

fn playback<P: CliProblem>(
    flags: &str,
    algorithm: &str,
    goal: Goal,
) -> Box<dyn Playback<P::Solution>> {
    Algorithm::<P>::named(algorithm).unwrap().playback(&board(flags), goal).unwrap()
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
fn every_step_has_its_sentence_and_its_line_and_a_tidy_tree() {
    struct Check;
    impl Exercise for Check {
        fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
            let mut playback = algorithm.playback(board, Goal::All).unwrap();
            let [english, french] = Language::ALL.map(Dialect::Pseudocode);
            let listings = [english, french, Dialect::Python, Dialect::OCaml].map(|dialect| {
                Listing::new(&playback.listing_params(), algorithm.name, Goal::All, dialect)
            });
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
                let has_line =
                    listings.iter().all(|listing| listing.line_of(frame.anchor).is_some());
                assert!(
                    has_line || frame.stack.is_empty(),
                    "{} {}: {}",
                    P::NAME,
                    algorithm.name,
                    frame.anchor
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
    for (index, rect) in rects.iter().enumerate() {
        assert!(rects[..index].iter().all(|other| !other.intersects(*rect)), "{rect}");
    }
}

#[test]
fn the_whole_tree_of_eight_queens_unfolds_tidily() {
    let mut playback = playback::<Queens>("--size 8", "rows", Goal::All);
    playback.go(Seek::To(Target::END));
    let tree = loop {
        let tree = playback.diagram(TreeOptions { hides_refusals: true, ..TreeOptions::default() });
        let folded = tree.nodes.iter().filter_map(|node| match node.kind {
            Kind::Finished { entered, left, is_folded: true, .. } => {
                Some(Seek::Fold { entered, left })
            }
            _ => None,
        });
        if folded.map(|unfold| playback.go(unfold)).count() == 0 {
            break tree;
        }
    };
    assert_eq!(tree.nodes.len(), 2057);
    assert_tidy(&tree);
    assert!(playback.now().is_finished());
}

#[test]
fn jumps_land_where_their_names_say() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::All);
    for (order, event, nodes, calls) in [
        (Seek::Over, Event::Return, 5, 1),
        (Seek::To(Target::Node(3)), Event::Call, 3, 3),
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

#[test]
fn a_very_deep_path_is_drawn_around_the_call_of_interest() {
    let mut playback = playback::<Knight>("--size 100", "warnsdorff", Goal::First);
    playback.go(Seek::To(Target::Node(5000)));
    let tree = playback.diagram(TreeOptions { focus: Some(2000), ..TreeOptions::default() });
    let elided = tree.nodes.iter().filter(|node| matches!(node.kind, Kind::Levels(_)));
    assert_eq!(elided.count(), 2);
    assert!(tree.nodes.len() < 2000);
}
