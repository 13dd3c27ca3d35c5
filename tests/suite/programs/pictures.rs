//! The pictures of programs that have no board.

use std::sync::Arc;

use ariane::i18n::{Language, Localizer, elided, joined};
use ariane::program::pictures::PictureKind;
use ariane::program::replay::Script;
use ariane::program::running::RunOptions;
use ariane::program::{Analysis, Source, Spot};
use ariane::scene::{Ink, Scene, Shape, Switches};

use super::running::run_source;
use super::{example, said};

fn script(analysis: Analysis) -> Script {
    Script::of(&Arc::new(analysis)).unwrap()
}

/// Nearly every program has its way back, which is left out here.
fn offers(analysis: Analysis) -> String {
    let script = script(analysis);
    let offers = script.pictures.offers().filter(|it| it.kind != PictureKind::WayBack);
    joined(offers.map(|it| Localizer::default().tr(it.title())), ", ")
}

fn run(name: &str, code: &str) -> Analysis {
    run_source(Source::new(name, code), &RunOptions::default())
}

struct Drawing(Vec<Shape>);

impl Drawing {
    fn at(spot: Spot, analysis: Analysis) -> Self {
        let script = script(analysis);
        let rank = script.pictures.offers().position(|it| it.kind != PictureKind::WayBack);
        Self::of_offer(rank.unwrap(), spot, &script)
    }

    fn of_offer(rank: usize, spot: Spot, script: &Script) -> Self {
        let step = script.step_of(spot).unwrap();
        let picture = script.picture(script.pictures.offers().nth(rank).unwrap(), step).unwrap();
        let switches = Switches::default();
        let mut scene = Scene::new(picture.extent(), 60.0, Localizer::default(), &switches);
        picture.draw(script.moment_at(step, None), &mut scene);
        Self(scene.shapes)
    }

    /// The rows of the way back, from the running call down.
    fn way_back(spot: Spot, script: &Script) -> Vec<String> {
        let rank = script.pictures.offers().position(|it| it.kind == PictureKind::WayBack);
        let Self(shapes) = Self::of_offer(rank.unwrap(), spot, script);
        let text = String::from_iter(shapes.iter().map(|shape| match shape {
            Shape::Box { pen: None, .. } => "\n",
            Shape::Box { .. } => "▢",
            Shape::Text { text, .. } => text,
            _ => "",
        }));
        text.lines().skip(1).map(str::to_owned).collect()
    }

    fn strokes_in(&self, ink: Ink) -> usize {
        self.0.iter().filter(|it| matches!(it, Shape::Line { pen, .. } if pen.ink == ink)).count()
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
        ("height_ocaml", "Tree"),
        ("tree_height", "Tree: t"),
        ("tree_walk", "Tree: t"),
        ("tree_search", "Tree: t"),
        ("koch", "Turtle’s drawing"),
        ("twig", "Turtle’s drawing"),
    ] {
        assert_eq!(offers(built_in(name)), expected, "{name}");
    }
}

#[test]
fn a_grid_shows_the_walls_the_open_calls_and_the_dead_ends() {
    // The fourth call comes after the dead end down the left.
    let drawing = Drawing::at(Spot::Entry(3), built_in("maze"));
    assert_eq!(drawing.on(Ink::PathShade), "o");
    assert_eq!(drawing.on(Ink::RefusedTint), ". .");
    assert_eq!(drawing.on(Ink::Muted).matches('#').count(), 20);
}

#[test]
fn a_list_has_a_row_for_each_open_call() {
    let drawing = Drawing::at(Spot::Exit(2), built_in("binary_search"));
    assert_eq!(drawing.on(Ink::PathShade), "1 3 4 7 9 12 15 18 9 12 15 18");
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
        assert_eq!(offers(run("a.py", &code)), expected, "{code}");
    }
}

#[test]
#[ignore = "needs OCaml; .ci/run runs it"]
fn a_memo_of_options_and_a_list_are_drawn_in_ocaml() {
    let memo = "let m = Array.make 6 None\nlet rec f n = if n < 2 then n else match m.(n) with\n\
        | Some v -> v | None -> let v = f (n - 1) + f (n - 2) in m.(n) <- Some v; v;; f 5";
    assert_eq!(offers(run("a.ml", memo)), "Table: m");
    let roomy = "let m = Hashtbl.create 32000\nlet rec f n = if n < 2 then n else try Hashtbl.find m n\n\
        with Not_found -> let v = f (n - 1) + f (n - 2) in Hashtbl.add m n v; v;; f 5";
    assert_eq!(offers(run("a.ml", roomy)), "Table: m");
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

#[test]
fn a_returned_value_drops_into_the_expression_that_waits_for_it() {
    let factorial = script(built_in("factorial"));
    let waiting = ["factorial(4) → 4 * ▢", "factorial(5) → 5 * ▢"];
    assert_eq!(Drawing::way_back(Spot::Entry(2), &factorial)[1..], waiting);
    let dropped = ["factorial(3) → 6", "factorial(4) → 4 * 6", "factorial(5) → 5 * ▢"];
    assert_eq!(Drawing::way_back(Spot::Exit(2), &factorial), dropped);
    for (name, call, caller) in [
        ("fibonacci", 1, "fib(5) → ▢ + fib(5 - 2)"),
        ("fibonacci", 10, "fib(5) → 3 + ▢"),
        ("fibonacci_memo", 8, "fib(5): known[5] = 3 + ▢"),
        ("fast_power", 1, "power(2, 13): half = ▢"),
        ("tree_height", 1, "height(Node(8, …)) → 1 + max(▢, height(t.right))"),
    ] {
        assert_eq!(Drawing::way_back(Spot::Entry(call), &script(built_in(name)))[1], caller);
    }
    assert_eq!(script(built_in("there_and_back")).pictures.offers().count(), 0);
}

#[test]
#[ignore = "needs Python and OCaml; .ci/run runs it"]
fn the_waiting_expression_only_shows_values_that_it_will_use() {
    for (name, code, call, caller) in [
        (
            "a.py",
            "def f(é):\n    return 'é' if not é else (é[0] +\n        f(é[1:]))\nf(['ç', 'b'])",
            1,
            "f(['ç', 'b']) → 'ç' + ▢",
        ),
        (
            "a.py",
            "def f(n):\n    return n and n ** f(n + 1)\nf(-2)",
            1,
            "f(-2) → (-2) and (-2) ** ▢",
        ),
        // The inner call is made first, and the outer one then takes the whole place.
        ("a.py", "def f(n):\n    return f(f(n - 1)) if n > 0 else 0\nf(1)", 1, "f(1) → f(▢)"),
        ("a.py", "def f(n):\n    return f(f(n - 1)) if n > 0 else 0\nf(1)", 2, "f(1) → ▢"),
        // The calls change the counter before it is read.
        (
            "a.py",
            "c = 0\ndef f(n):\n    global c\n    c += 1\n    return f(n - 1) + c if n else 0\nf(2)",
            1,
            "f(2) → ▢ + c",
        ),
        // The result of a loop's last turn is not in this one's expression.
        (
            "a.py",
            "def f(n):\n    s = 1\n    for k in range(n): s += k * f(k)\n    return s\nf(2)",
            2,
            "f(2): s += 1 * ▢",
        ),
        (
            "a.ml",
            "let rec f = function\n  | [] -> 0\n  | x :: r -> x + f r;;\nf [7; 8]",
            1,
            "f [7; 8] → 7 + ▢",
        ),
        // OCaml makes the call on the right first.
        (
            "a.ml",
            "let rec f n = if n < 2 then n else f (n - 1) + f (n - 2);; f 3",
            2,
            "f 3 → ▢ + 1",
        ),
        (
            "a.ml",
            "let t = [|4; 5|]\nlet rec f i = if i = 2 then 0 else let s = t.(i) + f (i + 1) in s;; f 0",
            1,
            "f 0: let s = 4 + ▢",
        ),
    ] {
        assert_eq!(Drawing::way_back(Spot::Entry(call), &script(run(name, code)))[1], caller);
    }
}

#[test]
fn a_call_lights_its_strokes_and_a_stroke_leads_to_its_call() {
    let koch = script(built_in("koch"));
    let second = koch.tree().call(0).child(1).unwrap().index;
    let [begun, ended] =
        [Spot::Entry, Spot::Exit].map(|at| Drawing::of_offer(0, at(second), &koch));
    let counts = |it: &Drawing| {
        [Ink::Given, Ink::Path, Ink::PathShade, Ink::Rule].map(|ink| it.strokes_in(ink))
    };
    assert_eq!((counts(&begun), counts(&ended)), ([16, 0, 16, 32], [16, 16, 0, 32]));
    let lit = ended.0.iter().find_map(|it| match it {
        Shape::Line { from, to, pen } if pen.ink == Ink::Path => Some(from.lerp(*to, 0.5)),
        _ => None,
    });
    let picture = koch.picture(koch.pictures.nearest(None).unwrap(), 0).unwrap();
    let call_at = |click| picture.call_at(click, 0.1, koch.moment_at(0, None));
    assert_eq!((call_at(lit.unwrap()), call_at(picture.extent().min)), (Some(second + 2), None));
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_turtle_needs_no_window_and_what_is_not_drawn_is_named() {
    let code = "import turtle\nscreen = turtle.Screen()\nscreen.setup(500, 400)\nt = turtle.Turtle()\n\
        t.speed(1); t.fd(5); t.reset(); t.color('red'); t.pensize()\n\
        def f(n):\n    t.circle(10, 90, 2); t.write(n); t.up(); t.fd(1); t.down()\n    if n: f(n - 1)\n\
        f(1)\nprint(round(t.heading()))\nscreen.exitonclick()\n";
    let analysis = run("a.py", code);
    let drawing = &analysis.recording.drawing;
    assert_eq!((drawing.strokes.len(), &drawing.erasures[..]), (7, &[1][..]));
    assert_eq!(
        (joined(&drawing.undrawn, " "), &*analysis.recording.output),
        ("color write".into(), "180\n")
    );
    // The stroke that has been erased is not drawn.
    assert_eq!(Drawing::at(Spot::Exit(0), analysis).strokes_in(Ink::Given), 4);
    let is_fault =
        |line: &str| run("a.py", &format!("{code}{line}")).verdict().standing.fault().is_some();
    assert!(is_fault("t.foward(3)") && is_fault("t.forward('far')"));
    let after = |line: &str| said(&run("a.py", &format!("{code}{line}")));
    assert!(after("turtle.color('grean')").contains("bad color string: grean"));
    assert!(after("t.color('Light Blue', '#AbC'); t.color('gray50')").contains("ran to its end"));
}

const NODE: &str =
    "class N:\n    def __init__(self, v, a=None, b=None): self.v, self.a, self.b = v, a, b\n";

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn deep_trees_linked_lists_and_trees_of_keys_are_drawn() {
    let size = format!("{NODE}def f(t):\n    return 1 + f(t.a) + f(t.b) if t else 0\n");
    let by_key = "def f(d, k):\n    return 1 + sum(f(d, it) for it in d[k] if it)\n";
    for (code, expected) in [
        (format!("{size}t = None\nfor v in range(30): t = N(v, t)\nf(t)"), "Tree: t"),
        (
            "def f(c):\n    return c and f(c[1])\nc = None\nfor v in range(12): c = (v, c)\nf(c)"
                .into(),
            "Linked list: c",
        ),
        (format!("{by_key}f({{'a': ['b', 'c'], 'b': ['', ''], 'c': ['', '']}}, 'a')"), "Tree: d"),
        // Two ways lead to one node, so this is no tree.
        (format!("{by_key}f({{'a': ['b', 'c'], 'b': ['c', ''], 'c': ['', '']}}, 'a')"), ""),
    ] {
        assert_eq!(offers(run("a.py", &code)), expected, "{code}");
    }
    // The root tells which side each of the two calls takes.
    let twins = run("a.py", &format!("{size}f(N(1, N(2, N(3), N(3)), N(4)))"));
    assert_eq!(Drawing::at(Spot::Entry(5), twins).on(Ink::Paper), "1 2 3 → 1 4");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn an_inserted_node_appears_once_it_is_there() {
    let code = format!(
        "{NODE}def f(t, v):\n    if t.b: f(t.b, v)\n    else: t.b = N(v)\nf(N(1, None, N(2)), 9)"
    );
    let script = script(run("a.py", &code));
    let has_it =
        [Spot::Entry(1), Spot::Exit(1)].map(|it| Drawing::of_offer(0, it, &script).says("9"));
    assert_eq!(has_it, [false, true]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_picture_that_is_abridged_or_missing_says_so() {
    let size = format!("{NODE}def f(t):\n    return 1 + f(t.a) + f(t.b) if t else 0\n");
    let full = "n = [N(v) for v in range(128)]\nfor v in range(1, 64): n[v].a, n[v].b = n[2 * v], n[2 * v + 1]\n";
    let search = "def f(t, a, b):\n    m = (a + b) // 2\n    return m if t[m] == 1200 else f(t, a, m - 1) \
        if t[m] > 1200 else f(t, m + 1, b)\nf(list(range(1000, 1500)), 0, 499)";
    for (code, words) in [
        (format!("{size}{full}f(n[1])"), "6 levels of its 127 nodes"),
        (search.to_owned(), "Of its 500 items"),
        (format!("{size}t = N(1, N(2))\nt.up = t\nf(t)"), "t is too large, or too tangled"),
    ] {
        let script = script(run("a.py", &code));
        let of_picture =
            script.picture(script.pictures.nearest(None).unwrap(), 0).unwrap().caveat();
        let caveat = Localizer::default().tr(of_picture.or(script.pictures.caveat()).unwrap());
        assert!(caveat.contains(words), "{caveat}");
    }
    let drawing = Drawing::at(Spot::Entry(1), run("a.py", search));
    let held = drawing.on(Ink::Trying);
    assert!(
        held.starts_with("1000 1001") && held.ends_with("1247 1248") && held.contains('…'),
        "{held}"
    );
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_grid_of_a_hundred_by_a_hundred_is_followed() {
    let fill = "g = [[0] * 100 for _ in range(100)]\ndef fill(i, j):\n    g[i][j] = 7\n    \
        if j < 99: fill(i, j + 1)\nfill(3, 0)";
    let drawing = Drawing::at(Spot::Entry(99), run("a.py", fill));
    assert_eq!(
        (drawing.on(Ink::PathShade).matches('7').count(), drawing.on(Ink::Trying)),
        (99, "0".into())
    );
}

#[test]
fn a_call_on_an_empty_tree_is_drawn_on_its_side_and_repeats_no_work() {
    let running_at = |call| {
        let Drawing(shapes) = Drawing::at(Spot::Entry(call), built_in("tree_height"));
        let lit = shapes.into_iter().find_map(|shape| match shape {
            Shape::Circle { centre, fill: Some(Ink::Trying), .. } => Some(centre),
            _ => None,
        });
        lit.unwrap()
    };
    let [leaf, left, right] = [2, 3, 4].map(running_at);
    assert!(left.x < leaf.x && leaf.x < right.x && leaf.y < left.y);
    assert_eq!(built_in("tree_height").repeats.count, 0);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_turtle_is_followed_with_its_pen_up_and_a_white_pen_rubs_out() {
    let code = "from turtle import *\ndef f(n):\n    fd(10); up(); bk(10); down()\n    \
        if n: f(n - 1)\nf(1)\ncolor(1, 1, 1); fd(5)";
    let Drawing(shapes) = Drawing::at(Spot::Exit(1), run("a.py", code));
    let Some(Shape::Circle { centre, .. }) = shapes.last() else { panic!("no turtle") };
    assert!(centre.x < 0.0, "{centre}");
    let whole = Drawing::at(Spot::Exit(0), run("a.py", code));
    assert_eq!([Ink::Given, Ink::Paper].map(|ink| whole.strokes_in(ink)), [2, 1]);
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_memo_that_is_handed_on_as_a_list_goes_by_its_name_and_saves_calls() {
    let code = "def f(n, m):\n    if m[n] < 0:\n        \
        m[n] = n if n < 2 else f(n - 1, m) + f(n - 2, m)\n    return m[n]\nf(5, [-1] * 6)";
    let analysis = run("a.py", code);
    let tree = analysis.tree.as_ref().unwrap();
    let saved = tree.calls().filter(|&call| analysis.repeats.is_saved(call));
    assert_eq!(joined(saved.map(|call| call.heading()), " "), "f(2, m) f(3, m)");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_sum_opens_on_its_way_back_and_a_list_that_is_emptied_is_not_drawn_as_slices() {
    let sum = |rest: &str| {
        run("a.py", &format!("def f(t):\n    return {rest} if t else 0\nf([4, 5, 6])"))
    };
    let kinds = Vec::from_iter(script(sum("t[0] + f(t[1:])")).pictures.offers().map(|it| it.kind));
    assert_eq!(kinds, [PictureKind::WayBack, PictureKind::List]);
    assert_eq!(offers(sum("t.pop() + f(t)")), "");
}

#[test]
fn a_list_of_lists_is_abridged_between_its_own_items() {
    assert_eq!(elided("[[], [3], [2], [2, 3], [1], [1, 2, 3]]", 24), "[[], [3],…]");
}

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn the_way_back_tells_a_raise_from_a_result_and_keeps_a_number_that_is_already_read() {
    let code = "k = 0\ndef f(n):\n    global k\n    k += 1\n    if n == 0: return 1 // (k - 5)\n    \
        return k + f(n - 1) + k\nf(1)\nf(2)";
    let rows = Drawing::way_back(Spot::Exit(4), &script(run("a.py", code)));
    assert_eq!(rows, ["f(0): raise ZeroDivisionError", "f(1) → 4 + ▢ + k", "f(2) → 3 + ▢ + k"]);
}
