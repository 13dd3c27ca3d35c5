//! What the command line says on standard error when it succeeds, and might otherwise mislead.

use crate::command_line::{Ran, answer, argument, run};

/// Runs `export`, which must write its picture.
fn export(arguments: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.svg");
    let ran = run(&format!("export {arguments} --output {}", argument(&path)));
    assert_eq!(ran.status, 0, "{arguments}: {}", ran.errors);
    (ran, std::fs::read_to_string(path).unwrap())
}

#[test]
fn export_solves_what_solve_does() {
    for board in ["queens --size 33", "knight --size 10 --closed", "connect4 --depth 2"] {
        let (ran, solved) = export(&format!("{board} --goal first --timeout 60"));
        assert_eq!(ran.errors, "", "{board}");
        assert_ne!(solved, export(board).1, "{board}");
    }
}

#[test]
fn export_says_when_it_has_no_solution_to_draw() {
    for (board, search, verdict) in [
        ("queens --size 3", "--goal first", "Impossible"),
        ("queens", "--algorithm rows --max-nodes 5", "Stopped"),
        ("knight --start 4,5", "--algorithm greedy", "Stuck"),
    ] {
        let (ran, picture) = export(&format!("{board} {search}"));
        assert!(ran.errors.contains("drawn as entered") && ran.errors.contains(verdict), "{board}");
        assert_eq!(picture, export(board).1, "{board}");
    }
    let said = |arguments: &str| export(&format!("queens --what tree {arguments}")).0.errors;
    assert!(said("--max-nodes 5").contains("as it stands at node 5"));
    assert!(said("--size 3").contains("no solution"));
    for whole in ["--size 4", "--size 4 --goal all", "--size 6 --limit 2"] {
        assert_eq!(said(whole), "", "{whole}");
    }
}

#[test]
fn a_bookmark_stops_only_the_search_that_it_was_made_in() {
    let file = tempfile::Builder::new().suffix(".ron").tempfile().unwrap();
    let text = r#"(version: 1, board: Queens(size: 4), watch: (algorithm: "rows", node: 3))"#;
    std::fs::write(&file, text).unwrap();
    let tree = format!("{} --what tree", argument(file.path()));
    assert!(export(&tree).0.errors.contains("at node 3"));
    assert_eq!(export(&format!("{tree} --algorithm columns")).0.errors, "");
}

#[test]
fn a_flag_with_no_effect_is_named_and_the_command_still_runs() {
    for (command, flags, warning) in [
        ("solve queens --goal first", "--limit 3", "--limit has no effect with --goal first"),
        ("trace queens --size 4 --goal first", "--limit 3", "--limit has no effect"),
        ("trace queens --size 4", "--threads 2", "--threads has no effect with trace"),
        ("trace hanoi", "--move 2", "--move has no effect with trace"),
        ("solve hanoi", "--limit 2", "--limit has no effect with hanoi"),
        ("solve nim --algorithm fast", "--depth 2", "--depth has no effect with --algorithm fast"),
    ] {
        let plain = run(command);
        let warned = run(&format!("{command} {flags}"));
        assert_eq!((plain.errors.as_str(), warned.status), ("", 0), "{command}");
        assert_eq!(warned.out, plain.out, "{command}");
        assert!(warned.errors.contains(warning), "{command}: {}", warned.errors);
    }
    for (command, flag) in [
        ("queens --what board", "--seed 1"),
        ("queens --what board", "--timeout 1"),
        ("queens --goal all", "--limit 2"),
        ("queens --size 4 --what tree", "--difficulty hard"),
        ("hanoi --goal first", "--move 2"),
    ] {
        let (plain, expected) = export(command);
        let (warned, picture) = export(&format!("{command} {flag}"));
        let name = flag.split(' ').next().unwrap();
        assert_eq!((plain.errors.as_str(), picture), ("", expected), "{command}");
        assert!(warned.errors.contains(&format!("{name} has no effect")), "{command} {flag}");
    }
}

#[test]
fn a_trace_says_why_it_ends_early() {
    assert!(run("trace queens --max-nodes 3").errors.contains("not over"));
    assert!(run("trace queens --size 4 --from 9999").errors.contains("ends before step"));
    for whole in ["--size 4", "--size 4 --goal all --max-nodes 17", "--steps 3", "--limit 2"] {
        assert_eq!(run(&format!("trace queens {whole}")).errors, "", "{whole}");
    }
}

#[test]
fn a_tree_too_large_to_estimate_is_said_to_be_more_than_a_number() {
    let told = run("estimate knight --size 50").out;
    assert!(told.contains("more than 10²⁹") && !told.contains('±'), "{told}");
    let beyond = answer("estimate knight --size 50");
    assert!(beyond["lower_bound"] == true && beyond["nodes"].is_f64());
    assert_eq!(answer("estimate knight --size 8")["lower_bound"], false);
}

#[test]
fn an_estimate_gives_a_margin_only_where_that_means_something() {
    assert!(run("estimate nim --heaps 10,10,10").out.contains("may well be far larger"));
    assert!(!run("estimate hanoi --size 64").out.contains('±'));
}
