//! The tree of Watch: what it shows in the room that it has, and its true shape.

use ariane::engine::Target;
use ariane::i18n::Localizer;
use ariane::model::{Algorithm, Problem};
use ariane::problems::games::{GameTree, Match};
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sequences::Permutations;
use ariane::problems::sudoku::Sudoku;
use ariane::scene::{Scene, Shape, Switches};
use ariane::search::Goal;
use ariane::watch::tree::{Diagram, Kind, Node, NodeLook, TreeOptions, TreeShape};
use ariane::watch::{Playback, Seek};
use egui::{Rect, Vec2, vec2};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::support::*;

/// That of the tree in a window of 1280×720.
const ROOM: Vec2 = vec2(480.0, 400.0);

fn on_screen() -> TreeOptions {
    TreeOptions { room: Some(ROOM), ..TreeOptions::default() }
}

fn assert_tidy(tree: &Diagram) {
    let below = |node: &Node| Some(node.triangle()?.shrink(0.01));
    let rects: Vec<Rect> =
        tree.nodes.iter().flat_map(|node| below(node).into_iter().chain([node.rect()])).collect();
    for (index, rect) in rects.iter().enumerate() {
        assert!(rects[..index].iter().all(|other| !other.intersects(*rect)), "{rect}");
        assert!(tree.extent.contains_rect(*rect), "{rect} is outside {}", tree.extent);
    }
}

fn assert_fits(tree: &Diagram) {
    let size = tree.extent.size() * tree.scale;
    // No tree is shrunk. A small one scrolls, as does a path of which no more can be left out.
    let is_shortest = count(tree, |kind| matches!(kind, Kind::Open { .. })) <= 3;
    let may_scroll = tree.is_whole || (tree.look == NodeLook::Boards && is_shortest);
    assert!(size.x <= ROOM.x + 0.5 && size.y <= ROOM.y + 0.5 || may_scroll, "{size}");
    assert!(tree.scale >= 20.0, "{}", tree.scale);
}

fn count(tree: &Diagram, is_of_kind: impl Fn(Kind) -> bool) -> usize {
    tree.nodes.iter().filter(|node| is_of_kind(node.kind)).count()
}

fn shape(playback: &dyn Playback, first_node: u64) -> TreeShape {
    let mut recording = playback.record_shape(first_node);
    std::iter::repeat_with(|| recording.work(1000)).flatten().next().unwrap()
}

#[test]
fn at_every_step_the_tree_is_tidy_and_fits_from_its_root_to_the_current_call() {
    struct Check;
    impl Exercise for Check {
        fn on<P: Problem>(&mut self, board: &P, algorithm: &Algorithm<P>) {
            let mut playback = algorithm.playback(board, Goal::All).unwrap();
            while !playback.now().is_finished() && playback.now().counters().step < 300 {
                assert_tidy(&playback.diagram(TreeOptions::default()));
                for look in [NodeLook::Boards, NodeLook::Choices] {
                    let tree = playback.diagram(TreeOptions { look: Some(look), ..on_screen() });
                    assert_tidy(&tree);
                    assert_fits(&tree);
                    assert!(matches!(tree.nodes[0].kind, Kind::Open { depth: 0, .. }));
                    let is_current = |kind| matches!(kind, Kind::Open { is_current: true, .. });
                    assert_eq!(count(&tree, is_current), 1);
                }
                playback.go(Seek::Forward(1));
            }
        }
    }
    exercise_all(&mut Check);
}

#[test]
fn four_queens_are_shown_whole_as_small_boards() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::First);
    playback.go(Seek::To(Target::END));
    let tree = playback.diagram(TreeOptions { shows_numbers: true, ..on_screen() });
    assert!(tree.is_whole && tree.look == NodeLook::Boards);
    assert!(tree.nodes.iter().filter_map(|node| node.number).eq(1..=9));
}

fn texts_of(tree: &Diagram) -> Vec<(String, f32)> {
    let switches = Switches::default();
    let mut scene = Scene::new(tree.extent, tree.scale, Localizer::default(), &switches);
    tree.draw(&mut scene);
    let text = |shape| match shape {
        Shape::Text { text, at, .. } => Some((text, at.y)),
        _ => None,
    };
    scene.shapes.into_iter().filter_map(text).collect()
}

/// The name of the level of the last node of a kind.
fn level_of(tree: &Diagram, is_of_kind: impl Fn(Kind) -> bool) -> String {
    let node = tree.nodes.iter().rfind(|node| is_of_kind(node.kind)).unwrap();
    texts_of(tree).into_iter().rfind(|(_, y)| (y - node.at.y).abs() < 0.01).unwrap().0
}

#[test]
fn a_level_is_named_after_what_its_nodes_have_decided() {
    let mut queens = playback::<Queens>("--size 8", "rows", Goal::First);
    while !english(&queens.now().narrate()).contains("(3, 0) is refused") {
        queens.go(Seek::Forward(1));
    }
    let tree = queens.diagram(on_screen());
    let deepest = tree.nodes.iter().filter(|it| it.kind == Kind::Refused).max_by_key(|it| it.depth);
    let y = deepest.unwrap().at.y;
    assert!(texts_of(&tree).contains(&("row 3".into(), y)));

    let mut sudoku = playback::<Sudoku>(&format!("--grid {GRID_A}"), "fewest", Goal::First);
    sudoku.go(Seek::To(Target::Node(2)));
    let is_current = |kind| matches!(kind, Kind::Open { is_current: true, .. });
    assert_eq!(level_of(&sudoku.diagram(on_screen()), is_current), "(2,\u{a0}1)");
}

#[test]
fn every_call_is_painted_as_an_entry_of_the_legend_is() {
    let tiles_of = |draw: &dyn Fn(&mut Scene)| {
        let switches = Switches::default();
        let mut scene = Scene::new(Rect::ZERO.expand(100.0), 30.0, Localizer::default(), &switches);
        draw(&mut scene);
        let tile = |shape: &Shape| match shape {
            Shape::Box { fill: Some(fill), pen: Some(pen), .. } => Some((*fill, pen.ink)),
            _ => None,
        };
        Vec::from_iter(scene.shapes.iter().filter_map(tile))
    };
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::All);
    while !playback.now().is_finished() {
        playback.go(Seek::Forward(1));
        let tree = playback.diagram(TreeOptions { look: Some(NodeLook::Choices), ..on_screen() });
        let explained = tiles_of(&|scene| tree.legend().iter().for_each(|entry| entry.draw(scene)));
        let drawn = tiles_of(&|scene| tree.draw(scene));
        assert!(
            !drawn.is_empty() && drawn.iter().all(|tile| explained.contains(tile)),
            "{drawn:?}"
        );
    }
}

#[test]
fn the_legend_has_the_marks_that_are_drawn_and_no_other() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::First);
    let mut legend_at = |target| {
        playback.go(Seek::To(target));
        let tree = playback.diagram(TreeOptions { look: Some(NodeLook::Choices), ..on_screen() });
        Vec::from_iter(tree.legend().into_iter().map(|entry| english(&entry.name()))).join(", ")
    };
    assert_eq!(legend_at(Target::Node(2)), "under way, waiting, to try");
    assert_eq!(legend_at(Target::Backtrack(1)), "under way, waiting, no solution, refused, to try");
    assert!(
        legend_at(Target::END).starts_with("under way, no solution, leads to a solution, solution")
    );
}

#[test]
fn a_long_chain_is_whole_in_bands() {
    let mut playback = playback::<Knight>("--size 5", "greedy", Goal::First);
    playback.go(Seek::To(Target::END));
    let room = vec2(760.0, 400.0);
    let tree = playback.diagram(TreeOptions { room: Some(room), ..on_screen() });
    assert_tidy(&tree);
    assert_eq!(count(&tree, |kind| matches!(kind, Kind::Open { .. })), 25);
    assert!((room - tree.extent.size() * tree.scale).min_elem() > -0.5);
}

/// Where the picture says that a call ends, as seen through that window.
fn end_tag(tree: &Diagram, window: Rect) -> Option<Rect> {
    let switches = Switches::default();
    let mut scene = Scene::new(window, tree.scale, Localizer::default(), &switches);
    tree.draw(&mut scene);
    match scene.shapes.as_slice() {
        [.., Shape::Box { rect, .. }, Shape::Text { text, .. }] if text == "the call ends" => {
            Some(*rect)
        }
        _ => None,
    }
}

#[test]
fn the_tag_of_a_call_that_ends_hides_none_of_its_children() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::First);
    playback.go(Seek::To(Target::Backtrack(3)));
    let tree = playback.diagram(on_screen());
    let tag = end_tag(&tree, tree.extent).unwrap();
    assert!(tree.nodes.iter().all(|node| !node.inked().intersects(tag)));

    playback.go(Seek::To(Target::Backtrack(1)));
    let narrow = playback.diagram(TreeOptions { room: Some(vec2(420.0, 350.0)), ..on_screen() });
    let beside_marks = end_tag(&narrow, narrow.extent).unwrap();
    assert!(narrow.nodes.iter().all(|node| !node.inked().intersects(beside_marks)));

    let close_up = Rect::from_center_size(tag.center(), Vec2::splat(0.5));
    assert!(close_up.contains(end_tag(&tree, close_up).unwrap().center()));

    playback.go(Seek::To(Target::END));
    let tree = playback.diagram(on_screen());
    assert_eq!(end_tag(&tree, tree.extent), None);
}

#[test]
fn the_counts_of_the_triangles_and_the_nodes_that_are_drawn_add_up() {
    let mut playback = playback::<Queens>("--size 8", "rows", Goal::First);
    playback.go(Seek::To(Target::END));
    let options = TreeOptions { look: Some(NodeLook::Choices), ..on_screen() };
    let tree = playback.diagram(TreeOptions { room: Some(2.0 * ROOM), ..options });
    let switches = Switches::default();
    let mut scene = Scene::new(tree.extent, tree.scale, Localizer::default(), &switches);
    tree.draw(&mut scene);
    let hidden = scene.shapes.windows(2).filter_map(|pair| match pair {
        [Shape::Polygon { .. }, Shape::Text { text, .. }] => text.parse::<usize>().ok(),
        _ => None,
    });
    let drawn = count(&tree, |kind| matches!(kind, Kind::Open { .. } | Kind::Finished { .. }));
    assert!(drawn < 114);
    assert_eq!(drawn + hidden.sum::<usize>(), 114);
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
fn a_very_deep_path_keeps_its_root_and_the_call_of_interest() {
    let mut playback = playback::<Knight>("--size 100", "warnsdorff", Goal::First);
    playback.go(Seek::To(Target::Node(5000)));
    let tree = playback.diagram(TreeOptions { focus: Some(2000), ..on_screen() });
    assert_eq!(count(&tree, |kind| matches!(kind, Kind::Levels)), 2);
    assert_eq!(count(&tree, |kind| matches!(kind, Kind::Open { depth: 0 | 2000, .. })), 2);
    assert_fits(&tree);
}

#[test]
fn levels_that_are_left_out_still_show_the_nodes_that_failed_there() {
    let mut playback = playback::<Knight>("--size 8 --start 4,5", "warnsdorff", Goal::First);
    playback.go(Seek::To(Target::END));
    let tree = playback.diagram(on_screen());
    let failed = tree.nodes.iter().map(|node| match node.kind {
        Kind::Siblings { nodes, .. } | Kind::Finished { nodes, .. } => nodes,
        Kind::Levels => {
            let (_, nodes) = node.value.as_ref().unwrap().split_once('+').unwrap();
            nodes.trim_end_matches(" nodes").parse().unwrap()
        }
        _ => 0,
    });
    assert_eq!(failed.sum::<u64>(), 110 - 64);
}

#[test]
fn a_shape_has_every_node_and_knows_those_that_lead_nowhere() {
    for (algorithm, nodes, leaves, failures) in [("filter", 341, 256, 276), ("scan", 65, 24, 0)] {
        let shape = shape(&*playback::<Permutations>("--size 4", algorithm, Goal::All), 1);
        assert!(shape.is_whole());
        assert_eq!((shape.nodes.len(), shape.leaves, shape.failures()), (nodes, leaves, failures));
    }
}

#[test]
fn the_shape_of_a_large_tree_is_a_stretch_around_the_current_node() {
    let playback = playback::<Knight>("--size 5", "plain", Goal::All);
    let shape = shape(&*playback, TreeShape::first_node_for(55_555));
    assert!(!shape.is_whole());
    assert_eq!((shape.first_node, shape.last_node), (40_001, 60_000));
}

#[test]
fn a_hand_made_tree_keeps_its_cuts_and_their_bounds() {
    let flags = "--tree [[3,12,8],[2,4,6],[14,5,2]]";
    let mut playback = playback::<Match<GameTree>>(flags, "alphabeta", Goal::All);
    playback.go(Seek::To(Target::END));
    let tree = playback.diagram(on_screen());
    let children = tree.nodes[0].children.iter().map(|&child| &tree.nodes[child]);
    let values = Vec::from_iter(children.map(|node| node.value.clone().unwrap()));
    assert_eq!(values.join("; ").replace('\u{a0}', " "), "3; ≤ 2; 2");
    assert_eq!((tree.nodes.len(), count(&tree, |kind| kind == Kind::Cut)), (13, 2));
}

#[test]
fn the_tree_of_practise_does_not_point_to_the_best_child() {
    let flags = "--tree [[3,12,8],[2,4,6],[14,5,2]]";
    let mut playback = playback::<Match<GameTree>>(flags, "minimax", Goal::All);
    playback.go(Seek::ToQuestion);
    let gives_away = |is_asking| {
        let tree = playback.diagram(TreeOptions { is_asking, ..on_screen() });
        tree.current_children().any(|child| child.is_best)
    };
    assert!(gives_away(false) && !gives_away(true));
}

fn any_game_tree() -> impl Strategy<Value = String> {
    let list = |children: Vec<String>| format!("[{}]", children.join(","));
    let subtree = "[0-5]".prop_recursive(3, 20, 3, move |inner| vec(inner, 1..4).prop_map(list));
    vec(subtree, 1..4).prop_map(list)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_alpha_beta_shows_of_a_node_is_true_of_its_minimax_value(text in any_game_tree()) {
        let start = |name| playback::<Match<GameTree>>(&format!("--tree {text}"), name, Goal::All);
        let whole = TreeOptions { room: Some(Vec2::splat(5000.0)), ..TreeOptions::default() };
        let mut minimax = start("minimax");
        minimax.go(Seek::To(Target::END));
        let truth = minimax.diagram(whole).nodes;
        let mut pruning = start("alphabeta");
        while !pruning.now().is_finished() {
            pruning.go(Seek::Forward(1));
            let nodes = pruning.diagram(whole).nodes;
            prop_assert_eq!(nodes.len(), truth.len());
            for (node, exact) in nodes.iter().zip(&truth) {
                let Some(shown) = &node.value else { continue };
                let value = shown.chars().last();
                let exact = exact.value.as_ref().unwrap().chars().last();
                let holds = match shown.chars().next() {
                    Some('≤') => exact <= value,
                    Some('≥') => exact >= value,
                    _ => exact == value,
                };
                prop_assert!(holds, "{shown} for {exact:?}");
            }
        }
    }
}
