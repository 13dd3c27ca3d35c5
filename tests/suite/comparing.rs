//! What Compare counts, and what it concludes.

use ariane::compare::{
    Census, Curve, Fate, Point, RaceResult, Runner, Takeaway, Terms, count_comparisons, curves,
    map, race,
};
use ariane::each_problem;
use ariane::i18n::Localizer;
use ariane::model::{Algorithm, AlgorithmInfo, CliProblem, Problem, ProblemInfo};
use ariane::problems::games::{Match, TicTacToe};
use ariane::problems::knight::Knight;
use ariane::problems::queens::Queens;
use ariane::problems::sequences::Permutations;
use ariane::search::Goal;

use crate::support::*;

const BUDGET: u64 = 100_000;

fn algorithms<P: Problem, const N: usize>(names: [&str; N]) -> [AlgorithmInfo; N] {
    names.map(|name| ProblemInfo::of::<P>().algorithm(name).unwrap())
}

fn standings<P: CliProblem>(
    flags: &str,
    algorithms: &[AlgorithmInfo],
    goal: Goal,
) -> Vec<RaceResult> {
    let board = board::<P>(flags).into();
    let terms = Terms { goal, max_nodes: BUDGET };
    let mut standings = race(&board, algorithms, terms, &|| Ok(()), |_| ()).unwrap();
    count_comparisons(&board, algorithms, goal, &mut standings, &|| Ok(())).unwrap();
    standings
}

fn finding<P: CliProblem>(flags: &str, names: [&str; 2], goal: Goal) -> String {
    let algorithms = algorithms::<P, 2>(names);
    let standings = standings::<P>(flags, &algorithms, goal);
    let runners = [0, 1].map(|index| Runner {
        name: algorithms[index].title.clone(),
        trial: standings[index].trial.as_ref().unwrap(),
        comparisons: standings[index].comparisons,
    });
    english(&Takeaway::of_two(runners, Some(goal), Localizer::default()).sentence)
}

#[test]
fn a_finding_says_who_wins_by_how_much_and_for_what() {
    let four = "--size 4";
    for (sentence, parts) in [
        (
            finding::<Permutations>(four, ["filter", "scan"], Goal::All),
            ["5.2 times fewer nodes", "the same 24 solutions"],
        ),
        (
            finding::<Permutations>(four, ["scan", "free"], Goal::All),
            ["Both visit 65 nodes", "1.9 times fewer comparisons"],
        ),
        (
            finding::<Queens>("--size 3", ["rows", "filter"], Goal::First),
            ["6.7 times fewer nodes", "there is no solution"],
        ),
        (
            finding::<Knight>("--size 8", ["plain", "warnsdorff"], Goal::First),
            ["“Warnsdorff” finishes in 64 nodes", "not finished after 100,000"],
        ),
        (
            finding::<Knight>("--size 8 --start 4,5", ["warnsdorff", "greedy"], Goal::First),
            ["“Greedy” gets stuck after 60 nodes", "does not prove"],
        ),
    ] {
        assert!(parts.iter().all(|part| sentence.contains(part)), "{sentence}");
    }
}

/// The comparisons of the listing of `scan`, below these values.
fn scanned(values: &[u8], size: u8) -> u64 {
    let cost = |value| match values.iter().position(|&placed| placed == value) {
        Some(index) => index as u64 + 1,
        None => values.len() as u64 + scanned(&[values, &[value]].concat(), size),
    };
    if values.len() == usize::from(size) { 0 } else { (1..=size).map(cost).sum() }
}

/// The same for the queens' `rows`.
fn checked(queens: &[usize], size: usize) -> u64 {
    let cost = |column: usize| {
        let attacks =
            |row: &usize| [0, queens.len() - row].contains(&queens[*row].abs_diff(column));
        match (0..queens.len()).find(attacks) {
            Some(row) => row as u64 + 1,
            None => queens.len() as u64 + checked(&[queens, &[column]].concat(), size),
        }
    };
    if queens.len() == size { 0 } else { (0..size).map(cost).sum() }
}

#[test]
fn comparisons_are_those_that_the_listings_make() {
    let both = algorithms::<Permutations, 2>(["scan", "free"]);
    let [scan, free] = &standings::<Permutations>("--size 5", &both, Goal::All)[..] else {
        panic!()
    };
    assert_eq!(scan.comparisons, Some(scanned(&[], 5)));
    assert_eq!(free.comparisons, free.trial.as_ref().unwrap().report.tally.tests);
    let rows = standings::<Queens>("--size 8", &algorithms::<Queens, 1>(["rows"]), Goal::All);
    assert_eq!(rows[0].comparisons, Some(checked(&[], 8)));
}

#[test]
fn a_cost_answers_the_goal_that_was_chosen() {
    let both = algorithms::<Knight, 2>(["warnsdorff", "plain"]);
    let costs = |goal| {
        let cost = |it: &RaceResult| english(&it.cost(Localizer::default()).unwrap()[0]);
        Vec::from_iter(standings::<Knight>("--size 8", &both, goal).iter().map(cost))
    };
    assert_eq!(costs(Goal::First), ["64 nodes", "more than 100,000 nodes"]);
    assert!(costs(Goal::All).iter().all(|cost| cost.starts_with("about ")));
}

#[test]
fn equal_curves_are_known_to_hide_each_other() {
    let mut growth = Permutations { size: 4 }.growth(&|| Ok(())).unwrap();
    growth.boards.truncate(6);
    let all = algorithms::<Permutations, _>(["scan", "free", "filter"]);
    let curves = curves(&growth, &all, &|| Ok(()), |_| ()).unwrap();
    assert!(curves[1].runs_along(&curves[0], 5.0));
    assert!(!curves[2].runs_along(&curves[0], 5.0));
}

#[test]
fn a_curve_is_cut_off_where_it_leaves_the_chart() {
    let point = |size, nodes| Point { size, nodes, is_estimate: false };
    let points = vec![point(1, 10.0), point(2, 100.0), point(4, 1e6)];
    let curve = Curve { name: Queens::TEXTS.title, is_algorithm: false, points };
    assert_eq!(curve.up_to(4.0), [[1.0, 1.0], [2.0, 2.0], [3.0, 4.0]]);
}

#[test]
fn growth_stops_at_the_depth_at_which_the_game_ends() {
    let growth = board::<Match<TicTacToe>>("--moves 1234").growth(&|| Ok(())).unwrap();
    let curves =
        curves(&growth, &algorithms::<Match<TicTacToe>, _>(["minimax"]), &|| Ok(()), |_| ())
            .unwrap();
    assert!(curves[0].points.iter().map(|point| point.size).eq(1..=5));
}

#[test]
fn the_finding_of_growth_says_that_it_is_about_every_solution() {
    let mut growth = Permutations { size: 4 }.growth(&|| Ok(())).unwrap();
    growth.boards.truncate(4);
    let curves =
        curves(&growth, &algorithms::<Permutations, _>(["scan", "free"]), &|| Ok(()), |_| ())
            .unwrap();
    let finding =
        Takeaway::of_curves([&curves[0], &curves[1]], &growth.axis, true, Localizer::default());
    assert_eq!(
        english(&finding.unwrap().sentence),
        "To find every solution with n = 4, “Scan the array” and “Free values” both visit 65 nodes."
    );
}

#[test]
fn the_map_of_five_by_five_has_tours_from_its_thirteen_light_squares_alone() {
    let starts = board::<Knight>("--size 5").starts().unwrap();
    let algorithm = starts.algorithm;
    let terms = Terms { goal: Goal::First, max_nodes: 10_000_000 };
    let trials = map(&starts.variants, &algorithm, terms, &|| Ok(()), |_| ()).unwrap();
    let census = |fate| Census::of(fate, &starts.variants, &trials);
    assert_eq!(census(Fate::Solved), Census { light: 13, dark: 0 });
    assert_eq!(census(Fate::Impossible), Census { light: 0, dark: 12 });
    let finding = Takeaway::of_map(algorithm.title, &starts.variants, &trials);
    assert!(english(&finding.sentence).ends_with("13 squares of 25: all of them light."));
}

#[test]
fn rivals_are_algorithms_of_their_problem() {
    fn are_known<P: Problem>() -> bool {
        P::RIVALS.iter().flatten().all(|name| Algorithm::<P>::named(name).is_ok())
    }
    assert!(each_problem!(P => are_known::<P>()).iter().all(|&is_known| is_known));
}
