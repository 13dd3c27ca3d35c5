//! In every tab and view, in both languages and at two sizes: no text is cut, no two controls
//! overlap, and nothing lies outside the window.

use ariane::each_problem;
use ariane::i18n::{Language, Localizer};
use ariane::lesson::built_in::{self, BuiltIn};
use ariane::message;
use ariane::model::Problem;
use ariane::program::examples;
use egui::accesskit::Action;
use egui::epaint::{ClippedShape, TextShape};
use egui::{Key, Rect, Role, Shape};
use egui_kittest::kittest::NodeT;

use super::Window;

/// In points. Rounding to pixels moves an edge by less than this.
const SLACK: f32 = 1.5;

struct Control {
    name: String,
    rect: Rect,
}

pub fn texts(shape: &Shape) -> Vec<&TextShape> {
    match shape {
        Shape::Text(text) if !text.galley.text().trim().is_empty() => vec![text],
        Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
        _ => Vec::new(),
    }
}

/// Those that Tab reaches. A picture has its own buttons over it, and so is left out.
fn controls(window: &Window) -> Vec<Control> {
    let nodes = window.harness.root().children_recursive().filter(|node| {
        let node = node.accesskit_node();
        node.data().supports_action(Action::Focus) && node.role() != Role::Canvas
    });
    let control = |node: egui_kittest::Node| {
        Some(Control { name: node.accesskit_node().label()?, rect: node.rect() })
    };
    nodes.filter_map(control).collect()
}

pub fn rects_of(window: &Window, roles: &[Role]) -> Vec<Rect> {
    let nodes = window.harness.root().children_recursive();
    nodes
        .filter(|node| roles.contains(&node.accesskit_node().role()))
        .map(|node| node.rect())
        .collect()
}

/// Whether a scroll bar along this axis ends at this edge, so that what is past it can be reached.
fn scrolls_past(bars: &[Rect], axis: usize, edge: f32) -> bool {
    const NEAR: f32 = 5.0;
    let is_along = |bar: &&Rect| bar.size()[axis] > bar.size()[1 - axis];
    let mut ends = bars.iter().filter(is_along).flat_map(|bar| [bar.min[axis], bar.max[axis]]);
    ends.any(|end| (end - edge).abs() < NEAR)
}

pub fn faults(window: &Window) -> Vec<String> {
    let screen = window.harness.ctx.content_rect();
    let bars = rects_of(window, &[Role::ScrollBar]);
    // What is in a picture or in a text field is reached by panning, or by the caret.
    let panning = rects_of(window, &[Role::Canvas, Role::TextInput]);
    let mut faults = Vec::new();
    let mut painted: Vec<Control> = Vec::new();
    for ClippedShape { clip_rect, shape, .. } in &window.harness.output().shapes {
        let clip = clip_rect.intersect(screen);
        let pans = panning.iter().any(|part| part.expand(SLACK).contains_rect(clip));
        for text in texts(shape).into_iter().filter(|_| !pans && clip.is_positive()) {
            let rect = text.visual_bounding_rect();
            let name = text.galley.text().to_owned();
            if text.galley.elided {
                faults.push(format!("“{name}” is cut short"));
            }
            let is_clipped = |axis: usize| {
                let [start, end] = [clip.min[axis], clip.max[axis]];
                (rect.min[axis] < start - SLACK && !scrolls_past(&bars, axis, start))
                    || (rect.max[axis] > end + SLACK && !scrolls_past(&bars, axis, end))
            };
            if is_clipped(0) || is_clipped(1) {
                faults.push(format!("“{name}” is clipped"));
            }
            painted.push(Control { name, rect: rect.intersect(clip) });
        }
    }
    let controls = controls(window);
    let screen = screen.expand(SLACK);
    for Control { name, rect } in &controls {
        let is_beside_a_bar = bars.iter().any(|bar| bar.left() >= rect.left());
        let is_across = screen.left() <= rect.left() && rect.right() <= screen.right();
        if !(screen.contains_rect(*rect) || is_across && is_beside_a_bar) {
            faults.push(format!("“{name}” is outside the window"));
        }
    }
    faults.extend(overlaps(&controls));
    faults.extend(overlaps(&painted));
    faults
}

fn overlaps(all: &[Control]) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, first) in all.iter().enumerate() {
        for second in &all[..index] {
            if first.rect.shrink(SLACK).intersect(second.rect.shrink(SLACK)).is_positive() {
                faults.push(format!("“{}” overlaps “{}”", first.name, second.name));
            }
        }
    }
    faults
}

/// Waits for whatever search the view has started, and for the pieces to arrive.
pub fn at_rest(window: &mut Window) -> &mut Window {
    let mut last_text = String::new();
    while last_text != window.text() {
        last_text = window.text();
        std::thread::sleep(std::time::Duration::from_millis(30));
        window.settle();
    }
    window
}

fn check_all(language: Language, width: f32, height: f32) {
    let localizer = Localizer { language, ..Localizer::default() };
    let mut window = Window::new();
    window.click("EN").click(language.own_name()).resize(width, height);
    let mut found = Vec::new();
    let mut last_title = None;
    for texts in each_problem!(P => P::TEXTS) {
        let title = localizer.tr(&texts.title);
        match last_title.take().filter(|_| texts.tab_title != texts.title) {
            Some::<String>(last) => window.click(&last).click(&title),
            None => window.click(&localizer.tr(&texts.tab_title)),
        };
        last_title = (texts.tab_title != texts.title).then(|| title.clone());
        let mut check = |window: &mut Window, state: &str| {
            let faults = faults(at_rest(window));
            found.extend(faults.iter().map(|fault| format!("{title}, {state}: {fault}")));
        };
        check(&mut window, "Set up");
        window.control(Key::Enter).shows(&localizer.tr(message!("clear-solution")));
        check(&mut window, "solved");
        for (key, view) in
            [(Key::F7, "Play"), (Key::F3, "Watch"), (Key::F4, "Practise"), (Key::F6, "Compare")]
        {
            check(window.press(key), view);
        }
        window.press(Key::F3);
        for _ in 0..12 {
            window.press(Key::ArrowRight);
        }
        // A narrow window shows one pane at a time.
        window.click_if_there(&localizer.tr(message!("pane-stack")));
        check(window.click(&localizer.tr(message!("stack-trace"))), "Trace");
        window.click(&localizer.tr(message!("stack-stack")));
        window.click_if_there(&localizer.tr(message!("pane-any-tree")));
        window.press(Key::F2).control(Key::P).click(&localizer.tr(message!("export-worksheet")));
        window.shows(&localizer.tr(message!("export-page", number = 2_usize)));
        // The dialog is meant to lie over the tab.
        let in_dialog = faults(at_rest(&mut window)).into_iter();
        let in_dialog = in_dialog.filter(|fault| !fault.contains("” overlaps “"));
        found.extend(in_dialog.map(|fault| format!("{title}, Export: {fault}")));
        window.press(Key::Escape);
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// The welcome, each example at its start and at its end, and a folder.
fn check_programs(language: Language, width: f32, height: f32) {
    let localizer = Localizer { language, ..Localizer::default() };
    let mut window = Window::new();
    window.click("EN").click(language.own_name()).resize(width, height);
    let mut found = faults(at_rest(window.click(&localizer.tr(message!("program")))));
    for (index, example) in examples::ALL.iter().enumerate() {
        window.resize(1280.0, 900.0);
        if index > 0 {
            window.click(&localizer.tr(message!("examples")));
        }
        window.click(&localizer.tr(&example.title)).resize(width, height);
        window.click_if_there(&localizer.tr(message!("program-show-verdict")));
        let (write, leave) = (Key::F2, Key::Escape);
        let watch = [Key::F3, Key::Home, Key::ArrowRight];
        for keys in
            [&[write, leave, leave][..], &watch, &[Key::F4], &[Key::F6], &[Key::F3, Key::End]]
        {
            for &key in keys {
                window.press(key);
            }
            let faults = faults(at_rest(&mut window));
            found.extend(faults.iter().map(|fault| format!("{}: {fault}", example.name)));
        }
    }
    found.extend(faults(at_rest(window.click(&localizer.tr(message!("view-folder"))))));
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn programs_in_french_at_960_by_540() {
    check_programs(Language::French, 960.0, 540.0);
}

#[test]
fn programs_in_english_at_1280_by_720() {
    check_programs(Language::English, 1280.0, 720.0);
}

/// The page, each scene with its answer, and the banner in which a lesson is written.
fn check_lessons(language: Language, width: f32, height: f32) {
    let localizer = Localizer { language, ..Localizer::default() };
    let mut window = Window::new();
    window.click("EN").click(language.own_name());
    let mut found = Vec::new();
    let mut check = |window: &mut Window, state: &str| {
        let mut faults = faults(at_rest(window));
        // A lesson's pencil is meant to lie over its card.
        let pencil = localizer.tr(message!("lesson-edit-copy"));
        let on_card = |it: &BuiltIn| format!("“{pencil}” overlaps “{}”", &*it.lesson.title);
        faults.retain(|fault| built_in::all(language).iter().all(|it| *fault != on_card(it)));
        found.extend(faults.iter().map(|fault| format!("{state}: {fault}")));
    };
    check(window.resize(width, height).press(Key::F9), "the page");
    for BuiltIn { name, lesson } in built_in::all(language) {
        window.resize(1280.0, 900.0).press(Key::F9).click(&lesson.title).resize(width, height);
        for number in 1..=lesson.scenes.len() {
            check(&mut window, &format!("{name} {number}"));
            window.click(&localizer.tr(message!("lesson-answer")));
            check(&mut window, &format!("{name} {number}, answer"));
            window.click(&localizer.tr(message!("lesson-next")));
        }
    }
    // The row of scenes scrolls in a longer lesson, and so does a long text, which would pass for an overlap.
    let queens = &built_in::named("queens", language).unwrap().lesson;
    window.resize(1280.0, 900.0).press(Key::F9).click(&queens.title).resize(width, height);
    for _ in 0..4 {
        window.click(&localizer.tr(message!("lesson-next")));
    }
    // The side panel goes on behind the notice that this is a copy.
    window.click(&localizer.tr(message!("lesson-edit-copy")));
    check(window.click(&localizer.tr(message!("close"))), "writing");
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn lessons_in_french_at_960_by_540() {
    check_lessons(Language::French, 960.0, 540.0);
}

#[test]
fn lessons_in_english_at_1280_by_720() {
    check_lessons(Language::English, 1280.0, 720.0);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn english_at_960_by_540() {
    check_all(Language::English, 960.0, 540.0);
}

#[test]
fn english_at_1280_by_720() {
    check_all(Language::English, 1280.0, 720.0);
}

#[test]
fn french_at_960_by_540() {
    check_all(Language::French, 960.0, 540.0);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn french_at_1280_by_720() {
    check_all(Language::French, 1280.0, 720.0);
}

#[test]
fn each_kind_of_fault_is_seen_in_a_window_that_is_far_too_small() {
    let mut window = Window::new();
    window.click("EN").click("Français").click("Exemples").click_starting("Conçue");
    let found = faults(window.resize(300.0, 200.0)).join("\n");
    for kind in ["is cut short", "is clipped", "is outside", "overlaps"] {
        assert!(found.contains(kind), "{kind}: {found}");
    }
}
