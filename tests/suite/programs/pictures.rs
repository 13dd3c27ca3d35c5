//! The pictures of programs that have no board.

use std::sync::Arc;

use ariane::engine::Target;
use ariane::i18n::{Language, Localizer, joined};
use ariane::program::replay::Script;
use ariane::program::running::RunOptions;
use ariane::program::{Analysis, Source, Spot};
use ariane::scene::{Ink, Scene, Shape, Switches};
use ariane::watch::Seek;

use super::example;
use super::running::run_source;

fn offers(analysis: &Analysis) -> String {
    joined(analysis.pictures.offers.iter().map(|it| Localizer::default().tr(it.title())), ", ")
}

fn run(name: &str, code: &str) -> Analysis {
    run_source(Source::new(name, code), &RunOptions::default())
}

struct Drawing(Vec<Shape>);

impl Drawing {
    fn at(spot: Spot, analysis: Analysis) -> Self {
        let script = Arc::new(Script::of(&Arc::new(analysis)).unwrap());
        let step = script.step_of(spot).unwrap();
        let mut playback = script.clone().playback();
        playback.go(Seek::To(Target::Step(step as u64)));
        let switches = Switches::default();
        let extent = script.extent(step).unwrap();
        let mut scene = Scene::new(extent, 60.0, Localizer::default(), &switches);
        playback.now().draw(&mut scene, None);
        Self(scene.shapes)
    }

    /// The texts on the cells and nodes that have this fill, in the order of their drawing.
    fn on(&self, ink: Ink) -> String {
        let text_on = |pair: &[Shape]| match pair {
            [Shape::Box { fill, .. } | Shape::Circle { fill, .. }, Shape::Text { text, .. }] => {
                (*fill == Some(ink)).then(|| text.clone())
            }
            _ => None,
        };
        joined(self.0.windows(2).filter_map(text_on), " ")
    }

    fn says(&self, words: &str) -> bool {
        self.0.iter().any(|it| matches!(it, Shape::Text { text, .. } if text.contains(words)))
    }
}

fn built_in(name: &str) -> Analysis {
    example(name, Language::English)
}

#[test]
fn each_example_has_its_picture_or_none() {
    for (name, expected) in [
        ("factorial", ""),
        ("fibonacci", ""),
        ("fast_power", ""),
        ("change", ""),
        ("queens", ""),
        ("fibonacci_memo", "Table: known"),
        ("knapsack", "Table: known, List: values, List: weights"),
        ("binary_search", "List: t"),
        ("merge_sort", "List: t"),
        ("subset_sum", "List: numbers"),
        ("maze", "Grid: maze"),
        ("height_ocaml", "Tree: _"),
    ] {
        assert_eq!(offers(&built_in(name)), expected, "{name}");
    }
}

#[test]
fn a_grid_shows_the_walls_the_open_calls_and_the_dead_ends() {
    // The fourth call comes after the dead end down the left.
    let drawing = Drawing::at(Spot::Entry(3), built_in("maze"));
    assert_eq!(drawing.on(Ink::PathTint), "o");
    assert_eq!(drawing.on(Ink::DarkSquare), ". .");
    assert_eq!(drawing.on(Ink::Muted).matches('#').count(), 20);
}

#[test]
fn a_list_has_a_row_for_each_open_call() {
    let drawing = Drawing::at(Spot::Exit(2), built_in("binary_search"));
    assert_eq!(drawing.on(Ink::PathTint), "1 3 4 7 9 12 15 18 9 12 15 18");
    assert_eq!(drawing.on(Ink::Trying), "15 18");
    assert!(drawing.says("low") && drawing.says("→ 6"));
    assert_eq!(Drawing::at(Spot::Entry(4), built_in("merge_sort")).on(Ink::Trying), "8 1 4");
}

#[test]
fn a_table_is_filled_as_calls_return_and_tells_of_a_call_that_is_saved() {
    let [early, last] = [3, 8].map(|it| Drawing::at(Spot::Entry(it), built_in("fibonacci_memo")));
    assert_eq!((early.on(Ink::SolutionTint), early.says("Already")), ("0 1".to_owned(), false));
    assert_eq!((last.on(Ink::SolutionTint), last.on(Ink::Trying)), ("0 1 1 3".into(), "2".into()));
    assert!(last.says("Already"));
}

#[test]
fn results_come_up_a_tree() {
    let analysis = built_in("height_ocaml");
    let right = analysis.tree.as_ref().unwrap().call(0).child(1).unwrap().index;
    let drawing = Drawing::at(Spot::Entry(right), analysis);
    assert_eq!(drawing.on(Ink::Trying), "4");
    assert!(drawing.says("→ 1") && drawing.says("→ 2") && !drawing.says("→ 3"));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_grid_is_the_right_way_round_whichever_coordinate_comes_first() {
    let fill = "g = [list(it) for it in ('ab#', '###', '###')]\n\
        def fill(x, y):\n    if g[y][x] in 'ab':\n        g[y][x] = g[y][x].upper()\n        fill(x + 1, y)\n\
        fill(0, 0)";
    assert_eq!(Drawing::at(Spot::Entry(1), run("a.py", fill)).on(Ink::Trying), "b");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_picture_is_only_offered_if_the_calls_bear_it_out() {
    let size = "def size(t):\n    return 0 if t is None else 1 + size(t[1]) + size(t[2])\n";
    for (code, expected) in [
        (format!("{size}size((1, (2, None, None), (3, None, None)))"), "Tree: t"),
        // Either child could be the one that a call is on.
        (format!("{size}size((1, (2, None, None), (2, None, None)))"), ""),
        // The matrix is square and never changes, so either index could be the row.
        ("m = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]\ndef f(i, j):\n    return m[i][j] + (f(i, j + 1) if j < 2 else 0)\nf(0, 0)".into(), ""),
        // The depth is no index.
        ("t = [5, 6, 7, 8, 9]\ndef f(depth):\n    return t if depth == 2 else f(depth + 1)\nf(0)".into(), ""),
        ("def f(word, n):\n    return word[0] + f(word, n - 1) if n else ''\nf('abc', 3)".into(), ""),
        // A count of the calls is no memo.
        ("seen = {}\ndef f(n):\n    seen[n] = 1\n    return n and 2 + f(n - 1)\nf(3)".into(), ""),
    ] {
        assert_eq!(offers(&run("a.py", &code)), expected, "{code}");
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_memo_of_options_and_a_list_are_drawn_in_ocaml() {
    let memo = "let m = Array.make 6 None\nlet rec f n = if n < 2 then n else match m.(n) with\n\
        | Some v -> v | None -> let v = f (n - 1) + f (n - 2) in m.(n) <- Some v; v;; f 5";
    assert_eq!(offers(&run("a.ml", memo)), "Table: m");
    let length =
        "let rec length l = match l with [] -> 0 | _ :: r -> 1 + length r;; length [7; 8; 9]";
    assert_eq!(Drawing::at(Spot::Entry(1), run("a.ml", length)).on(Ink::Trying), "8 9");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_flood_fill_is_not_taken_for_queens_nor_a_tree_for_tuples() {
    let fill = "g = [list(it) for it in ('..#.', '..#.', '####', '#.##')]\ndef fill(i, j):\n    \
        if i > 3 or j > 3 or g[i][j] != '.': return\n    g[i][j] = 'o'\n    \
        for a, b in (0, -1), (0, 1), (1, 0), (-1, 0): fill(i + a, j + b)\nfill(0, 0)";
    let size = "class T:\n    def __init__(self, v, a=None, b=None): self.v, self.right, self.left = v, b, a\n    \
        def size(self):\n        n = 1\n        if self.left: n += self.left.size()\n        \
        if self.right: n += self.right.size()\n        return n\n\
        print(T(1, T(2, T(3), T(4)), T(5, None, T(6))).size())";
    for code in [fill, size] {
        let analysis = run("a.py", code);
        assert!(
            analysis.reading.problem.is_none() && analysis.verdict().standing.fault().is_none()
        );
    }
    // The first call goes left, to index -1, which is the last column.
    assert_eq!(Drawing::at(Spot::Entry(1), run("a.py", fill)).on(Ink::Trying), ".");
    let drawing = Drawing::at(Spot::Entry(1), run("a.py", size));
    let across = |side: &str| {
        drawing.0.iter().find_map(|it| match it {
            Shape::Text { at, text, .. } if text == side => Some(at.x),
            _ => None,
        })
    };
    assert!(across("left").unwrap() < across("right").unwrap());
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_row_holds_what_its_call_may_still_find_even_if_the_first_bound_is_one_too_far() {
    let search = "def f(t, low, high):\n    m = (low + high) // 2\n    \
        return m if t[m] == 2 else f(t, low, m - 1) if t[m] > 2 else f(t, m + 1, high)\nf([1, 2, 3, 4], 0, 4)";
    assert_eq!(Drawing::at(Spot::Entry(1), run("a.py", search)).on(Ink::Trying), "1 2");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_second_of_two_equal_halves_stands_on_the_right() {
    let halves = "def f(t):\n    return f(t[:1]) + f(t[1:]) if len(t) > 1 else t\nf([7, 7])";
    let Drawing(shapes) = Drawing::at(Spot::Entry(2), run("a.py", halves));
    let running = |it: &Shape| match it {
        Shape::Box { rect, fill: Some(Ink::Trying), .. } => Some(rect.left()),
        _ => None,
    };
    assert_eq!(shapes.iter().find_map(running), Some(1.0));
}
