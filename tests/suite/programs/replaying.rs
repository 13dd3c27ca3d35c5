//! A recording as Watch winds it.

use std::sync::Arc;

use ariane::engine::Target;
use ariane::i18n::{Language, Localizer};
use ariane::program::boards::Surveyed;
use ariane::program::boards::hanoi::Play;
use ariane::program::replay::{Lines, Owner, Script};
use ariane::program::{Analysis, Hints};
use ariane::scene::{Scene, Shape, Switches};
use ariane::watch::tree::{Kind, Node, NodeFlag, TreeOptions};
use ariane::watch::{Playback, Seek};
use emath::{Pos2, Vec2, vec2};

use super::{Expected, example, stored};

fn script_of(analysis: Analysis) -> Option<Arc<Script>> {
    Some(Arc::new(Script::of(&Arc::new(analysis))?))
}

fn told(playback: &dyn Playback) -> String {
    Localizer::default().tr(playback.now().narrate()).replace('\u{a0}', " ")
}

/// Shows the first steps and the last as the window would. Returns the calls that were met.
pub fn walk(analysis: Analysis) -> Option<u64> {
    let script = script_of(analysis)?;
    let mut playback = script.clone().playback();
    let options = TreeOptions { room: Some(vec2(400.0, 400.0)), ..TreeOptions::default() };
    let switches = Switches::default();
    for step in (0..script.length().min(25)).chain([script.length() - 1]) {
        playback.go(Seek::To(Target::Step(step as u64)));
        assert_eq!(playback.now().counters().step, step as u64);
        assert!(!told(&*playback).is_empty() && !playback.diagram(options).nodes.is_empty());
        assert!(script.analysis.recording.output.starts_with(script.output(step)));
        script.variables(step, Some(0));
        assert!(playback.question().is_none_or(|question| !question.answers.is_empty()));
        if let Some(extent) = script.extent(step) {
            let mut scene = Scene::new(extent, 40.0, Localizer::default(), &switches);
            playback.now().draw(&mut scene, None);
            assert!(!scene.shapes.is_empty());
        }
    }
    assert!(playback.now().is_finished());
    Some(playback.now().call_number())
}

#[test]
fn every_program_can_be_watched_to_its_end() {
    for expected in Expected::all() {
        let analysis = stored(&expected.name, &Hints::default());
        let calls = analysis.calls() as u64;
        assert_eq!(walk(analysis).unwrap_or(0), calls, "{}", expected.name);
    }
}

#[test]
fn the_first_bad_call_has_its_sentence_its_stack_and_its_lines() {
    let script = script_of(stored("samples/queens_one_diagonal.py", &Hints::default())).unwrap();
    let step = script.fault_step().unwrap();
    let mut playback = script.clone().playback();
    playback.go(Seek::To(Target::Step(step as u64)));
    assert_eq!(told(&*playback), "Call 4 is made at line 15, with c = 1.");
    let row = |depth| {
        let call = playback.now().call(depth);
        [Some(call.heading), call.variables].map(|it| it.map(|it| Localizer::default().tr(it)))
    };
    assert_eq!(row(1), [Some("ajoute([0], 5)".into()), Some("c = 2".into())]);
    assert_eq!(row(3), [Some("ajoute([0, 2, 1], 5)".into()), None]);
    assert_eq!(
        script.lines(step),
        Lines { running: Some(8), calling: Some(15), function: Some([8, 16]) }
    );
}

#[test]
fn what_is_printed_comes_with_the_call_that_prints_it() {
    let script = script_of(example("subset_sum", Language::English)).unwrap();
    let mut outputs = Vec::from_iter((0..script.length()).map(|step| script.output(step)));
    outputs.dedup();
    assert_eq!(outputs, ["", "take 3\n", "take 3\ntake 6\n", "take 3\ntake 6\nTrue\n"]);
}

#[test]
fn a_tree_with_no_board_has_arguments_results_and_repeats() {
    let mut playback = script_of(example("fibonacci", Language::English)).unwrap().playback();
    playback.go(Seek::To(Target::END));
    let nodes = playback.diagram(TreeOptions::default()).nodes;
    assert_eq!((nodes[0].label.as_str(), nodes[0].result.as_deref()), ("n = 5", Some("5")));
    assert!(nodes.iter().all(|node| matches!(node.kind, Kind::Finished { .. })));
    let repeated = nodes.iter().filter(|node| node.flag == Some(NodeFlag::Repeated));
    assert_eq!(
        String::from_iter(repeated.map(|node| node.label.trim_start_matches("n = "))),
        "121032101"
    );
}

#[test]
fn several_first_calls_hang_from_the_program_and_keep_their_numbers() {
    let analysis = stored("styles/queens_several_sizes.py", &Hints::default());
    let mut playback = script_of(analysis).unwrap().playback();
    playback.go(Seek::To(Target::Step(1)));
    let options = TreeOptions { shows_numbers: true, ..TreeOptions::default() };
    let numbers = playback.diagram(options).nodes.into_iter().filter_map(|node| node.number);
    assert_eq!(Vec::from_iter(numbers), [0, 1]);
    assert!(told(&*playback).starts_with("Call 1 "));
}

#[test]
fn a_grid_is_listed_a_row_a_line() {
    let script = script_of(example("bug_sudoku", Language::English)).unwrap();
    let grid = script.variables(0, None).into_iter().find(|it| it.name == "sudoku").unwrap();
    assert_eq!(grid.value, "\n0 0 0 0\n0 2 1 3\n2 0 0 0\n0 3 0 2");
}

/// What is written on the board at the step of the verdict.
fn texts_at_fault(script: &Arc<Script>) -> Vec<(String, Pos2)> {
    let step = script.fault_step().unwrap();
    let mut playback = script.clone().playback();
    playback.go(Seek::To(Target::Step(step as u64)));
    let switches = Switches::default();
    let mut scene = Scene::new(script.extent(step).unwrap(), 40.0, Localizer::default(), &switches);
    playback.now().draw(&mut scene, None);
    let text_of = |shape| match shape {
        Shape::Text { text, at, .. } => Some((text, at)),
        _ => None,
    };
    scene.shapes.into_iter().filter_map(text_of).collect()
}

#[test]
fn a_missed_choice_is_marked_where_the_verdict_says() {
    let marks = |name| {
        let script = script_of(stored(name, &Hints::default())).unwrap();
        let verdict = Localizer::default().tr(&script.analysis.verdict().headline);
        let mut texts = texts_at_fault(&script);
        texts.retain(|(text, _)| text.ends_with('?'));
        (verdict.replace('\u{a0}', " "), texts)
    };
    for expected in Expected::all().iter().filter(|it| it.fields[4] == "missed_choice") {
        let (verdict, marks) = marks(&expected.name);
        let [(_, at)] = marks[..] else { panic!("{}: {marks:?}", expected.name) };
        let [row, column] = [at.y, at.x].map(|it| it as u32);
        let names = [format!("({row}, {column})"), format!("cell {column}")];
        assert!(names.iter().any(|name| verdict.contains(name)), "{verdict}: {at:?}");
    }
}

#[test]
fn a_crash_shows_the_variables_of_its_line_and_is_no_dead_end() {
    let script = script_of(stored("styles/crash_in_helper.py", &Hints::default())).unwrap();
    let detail = Localizer::default().tr(script.analysis.verdict().detail.as_ref().unwrap());
    assert!(
        detail.contains("On that line, t = [4, 7], i = 2. Python says: IndexError"),
        "{detail}"
    );
    let step = script.fault_step().unwrap();
    let variables = script.variables(step, None);
    let owners = Vec::from_iter(variables.iter().map(|it| (it.name.as_str(), it.owner.clone())));
    let helper = || Owner::Crashed("item".into());
    assert_eq!(owners, [("t", helper()), ("i", helper()), ("t", Owner::Call), ("k", Owner::Call)]);
    let mut playback = script.playback();
    playback.go(Seek::To(Target::END));
    let flags = playback.diagram(TreeOptions::default()).nodes.into_iter().map(|node| node.flag);
    assert_eq!(Vec::from_iter(flags), [None, None, Some(NodeFlag::Crashed)]);
}

#[test]
fn calls_that_go_too_deep_are_told_by_their_arguments() {
    let told = super::said(&stored("styles/no_base_case.py", &Hints::default()));
    assert!(told.contains("In order: f(3), f(2), …, f(-"), "{told}");
}

#[test]
fn a_disc_that_is_not_on_top_does_not_move() {
    let analysis = stored("styles/hanoi_named_discs.py", &Hints::default());
    let Some(Surveyed::Tower(tower)) = analysis.main_board() else { panic!("no tower") };
    let Play::Illegal(index, _) = tower.play() else { panic!("no illegal move") };
    assert_eq!(tower.pegs_after(index + 1), tower.pegs_after(index));
}

#[test]
fn every_run_of_up_to_thirty_calls_is_drawn_whole_and_legibly() {
    /// The tree's pane at 1280×720, when it has the width of the window.
    const ROOM: Vec2 = vec2(1130.0, 340.0);
    let mut count = 0;
    for Expected { name, .. } in Expected::all() {
        let analysis = stored(&name, &Hints::default());
        let calls = analysis.calls();
        let Some(script) = script_of(analysis).filter(|_| calls <= 30) else { continue };
        let mut playback = script.playback();
        playback.go(Seek::To(Target::END));
        let tree = playback.diagram(TreeOptions { room: Some(ROOM), ..TreeOptions::default() });
        let is_call = |node: &&Node| matches!(node.kind, Kind::Finished { is_folded: false, .. });
        assert!(tree.nodes.iter().filter(is_call).count() >= calls, "{name}");
        let size = tree.extent.size() * tree.scale;
        assert!(tree.scale >= 20.0 && (ROOM - size).min_elem() > -0.5, "{name}: {size}");
        count += 1;
    }
    assert!(count > 20, "{count}");
}
