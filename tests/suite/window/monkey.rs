//! Seeded random use of the whole window, and of the places that chance alone seldom reaches.
//! `ARIANE_MONKEY=n` runs n more seeds.

use std::fs;
use std::sync::Arc;
use std::time::{Duration, Instant};

use ariane::i18n::{Language, Localizer};
use ariane::lesson::built_in;
use egui::accesskit::{Action, Toggled};
use egui::{Event, Key, Modifiers, PointerButton, pos2};
use egui_kittest::kittest::NodeT;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Window, tab_count};
use crate::support::*;

const KEYS: &str = "Space Enter Escape Tab Delete Backspace ArrowUp ArrowDown ArrowLeft ArrowRight Home End PageUp PageDown 1 4 9 0 A S B Plus F1 F2 F2 F2 F3 F3 F4 F6 F7 F7 F9 F10 H";
const TEXTS: [&str; 9] = [
    GRID_A,
    "1.....2..3.....4\n12",
    "prose",
    "(version: 1, board: Queens(size: 33))",
    "a(b,é(",
    "[[1,2],[3]]",
    "-1",
    "100000000000",
    "3,4",
];

fn act(window: &mut Window, rng: &mut Pcg32) {
    let harness = &mut window.harness;
    match rng.random_range(0..20_u8) {
        0..9 => {
            let is_clickable = |node: &egui_kittest::Node| {
                node.accesskit_node().data().supports_action(Action::Click)
            };
            let is_square = |node: &egui_kittest::Node| {
                node.accesskit_node()
                    .label()
                    .is_some_and(|it| it.starts_with("Square") || it.starts_with("Case"))
            };
            let nodes = harness.root().children_recursive().filter(is_clickable);
            let nodes: Vec<_> = nodes.filter(|node| !is_square(node)).collect();
            // The end of the list is what lies on top: an open menu.
            let from = if rng.random() { nodes.len().saturating_sub(8) } else { 0 };
            if let Some(node) = nodes[from..].choose(rng) {
                node.click();
            }
        }
        9..12 => {
            let pos =
                pos2(rng.random_range(0..1280_u16).into(), rng.random_range(0..900_u16).into());
            let button = if rng.random_ratio(1, 4) {
                PointerButton::Secondary
            } else {
                PointerButton::Primary
            };
            harness.event(Event::PointerMoved(pos));
            for pressed in [true, false] {
                harness.event(Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers: Modifiers::NONE,
                });
            }
        }
        12..17 => harness.key_press(
            Key::from_name(Vec::from_iter(KEYS.split(' ')).choose(rng).unwrap()).unwrap(),
        ),
        17 => harness.key_press_modifiers(
            Modifiers::COMMAND,
            *[Key::Z, Key::Y, Key::PageDown, Key::PageUp, Key::Enter, Key::L].choose(rng).unwrap(),
        ),
        18 => harness.event(Event::Text(TEXTS.choose(rng).unwrap().to_string())),
        _ => harness.event(Event::Paste(TEXTS[1..].choose(rng).unwrap().to_string())),
    }
    harness.step();
}

/// What the window says before the cause of a panic on another thread, or when it has made
/// something that it could not read back.
fn signs_of_a_fault(language: Language) -> [String; 3] {
    let localizer = Localizer { language, ..Localizer::default() };
    let faults = [
        ariane::message!("error-worker", cause = "CAUSE"),
        ariane::message!("error-autosave", cause = "CAUSE"),
        ariane::message!("lesson-screen-refused", cause = "CAUSE"),
    ];
    faults.map(|fault| localizer.tr(fault).split_once("CAUSE").unwrap().0.replace('\u{a0}', " "))
}

/// One window, from its opening to the end of its last thread.
struct Outing {
    window: Window,
    seed: u64,
    rng: Pcg32,
    signs_of_faults: Vec<String>,
    /// Every worker holds the context, and so this.
    witness: Arc<()>,
}

impl Outing {
    fn new(seed: u64) -> Self {
        let window = Window::new();
        let witness = Arc::new(());
        window.harness.ctx.data_mut(|data| data.insert_temp(egui::Id::NULL, witness.clone()));
        window.dialogs.lock().unwrap().always = Some(window.folder.path().join("monkey"));
        let signs_of_faults = Language::ALL.map(signs_of_a_fault).concat();
        Self { window, seed, rng: Pcg32::seed_from_u64(seed), signs_of_faults, witness }
    }

    fn act(&mut self) {
        act(&mut self.window, &mut self.rng);
        let text = self.window.text();
        let has_fault = self.signs_of_faults.iter().any(|sign| text.contains(sign));
        assert!(!has_fault, "seed {}: {text}", self.seed);
    }

    /// The window must still work, must read back all that it has kept, and must leave no thread behind.
    fn end(self) {
        let Self { mut window, seed, witness, .. } = self;
        // A menu may be open over the field for a path, which stands in for the export dialog.
        window.settle().press(Key::Escape).press(Key::Escape).press(Key::Escape);
        window.harness.ctx.memory_mut(egui::Memory::stop_text_input);
        // The page of lessons hands a grid to its tab, where "My program" would take it as code.
        window.settle().press(Key::F9).paste(GRID_B).press(Key::F2);
        assert_eq!(window.copy(), GRID_B, "seed {seed}");
        let own_folder = window.own_file("window-1");
        let restarted = window.restart();
        for file in [restarted.own_file(""), own_folder].iter().flat_map(fs::read_dir).flatten() {
            let name = file.unwrap().file_name().into_string().unwrap();
            assert!(
                !name.contains(".unread") && !name.contains(".original"),
                "seed {seed}: {name}"
            );
        }
        let deadline = Instant::now() + Duration::from_secs(60);
        while Arc::strong_count(&witness) > 1 {
            assert!(Instant::now() < deadline, "seed {seed}: a worker is still running");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

fn more_seeds() -> u64 {
    std::env::var("ARIANE_MONKEY").map_or(0, |count| count.parse().unwrap())
}

fn roam(seed: u64) {
    let mut outing = Outing::new(seed);
    for _ in 0..1200 {
        outing.act();
    }
    outing.end();
}

#[test]
fn no_panic_no_stuck_state_and_no_thread_left() {
    roam(0);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn nor_with_other_seeds() {
    (1..3 + more_seeds()).for_each(roam);
}

/// Lets the monkey loose in a place, in one window after another, until it has done enough there.
fn visit(enter: fn(&mut Window, &mut Pcg32), is_there: fn(&Window) -> bool) {
    const ACTS_THERE: u64 = 250;
    const LONGEST_STAY: u64 = 100;
    /// Leaving a place is as likely to go wrong as being in it.
    const ACTS_AFTER: usize = 10;
    let mut acts_there = 0;
    for seed in 0.. {
        let mut outing = Outing::new(seed);
        enter(&mut outing.window, &mut outing.rng);
        assert!(is_there(&outing.window), "seed {seed}: {}", outing.window.text());
        for _ in 0..LONGEST_STAY {
            outing.act();
            acts_there += 1;
            if !is_there(&outing.window) {
                break;
            }
        }
        for _ in 0..ACTS_AFTER {
            outing.act();
        }
        outing.end();
        if acts_there >= ACTS_THERE * (1 + more_seeds()) {
            break;
        }
    }
}

fn is_chosen(window: &Window, name: &str) -> bool {
    let mut nodes = window.harness.root().children_recursive().map(|node| node.accesskit_node());
    nodes.any(|node| node.label().as_deref() == Some(name) && node.toggled() == Some(Toggled::True))
}

fn turn_to_any_problem(window: &mut Window, rng: &mut Pcg32) {
    for _ in 0..rng.random_range(0..tab_count()) {
        window.next_problem();
    }
}

#[test]
fn in_play() {
    let enter = |window: &mut Window, rng: &mut Pcg32| {
        let tab = ["Sudoku", "Queens", "Knight", "Hanoi", "Games"].choose(rng).unwrap();
        window.click(tab).press(Key::F7);
    };
    visit(enter, |window| is_chosen(window, "Play"));
}

#[test]
fn among_the_steps_of_a_hint() {
    let enter = |window: &mut Window, rng: &mut Pcg32| {
        window.press(Key::F7).click("New grid").click("Hard").shows("Hard · seed");
        for _ in 0..rng.random_range(0..60_u8) {
            window.press(Key::H);
        }
    };
    visit(enter, |window| is_chosen(window, "Play"));
}

#[test]
fn while_a_lesson_is_given() {
    let enter = |window: &mut Window, rng: &mut Pcg32| {
        let lessons = Vec::from_iter(built_in::all(Language::English));
        window.press(Key::F9).click(&lessons.choose(rng).unwrap().lesson.title);
        for _ in 0..rng.random_range(0..12_u8) {
            window.press(Key::PageDown);
        }
    };
    visit(enter, |window| window.text().contains("Close the lesson"));
}

#[test]
fn while_a_lesson_is_written() {
    let enter = |window: &mut Window, rng: &mut Pcg32| {
        for _ in 0..2 {
            turn_to_any_problem(window, rng);
            window.control(Key::L).press(Key::Escape);
        }
    };
    visit(enter, |window| window.text().contains("Answer with this screen"));
}

#[test]
fn in_the_export_dialog() {
    let enter = |window: &mut Window, rng: &mut Pcg32| {
        turn_to_any_problem(window, rng);
        window.control(Key::P);
    };
    visit(enter, |window| window.text().contains("Preview"));
}

#[test]
fn in_my_program() {
    let enter = |window: &mut Window, rng: &mut Pcg32| {
        let examples = [
            "Fibonacci",
            "Four queens",
            "Find the bug: queens",
            "Koch’s curve",
            "Class",
            "Binary trees",
            "First recursions",
        ];
        window.click("My program").click(examples.choose(rng).unwrap());
    };
    visit(enter, |window| is_chosen(window, "My program"));
}
