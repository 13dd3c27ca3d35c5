//! How long the real window takes over a frame, at 1280×720: the logic, the layout and the
//! tessellation, with a screen reader's tree, and without the painting.

use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ariane::app::{App, Platform};
use ariane::i18n::Language;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::TempDir;

use crate::MEMORY;
use crate::programs::{DEEP_SUM, FLOOD_FILL, TWIG};

const LONGEST_FRAME: Duration = Duration::from_millis(50);
const LONGEST_MEDIAN: Duration = Duration::from_millis(8);

type Script = fn(&mut Window);

/// False if a frame took too long.
pub fn run() -> bool {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let cases: [(&str, Script); 19] = [
        ("Small boards, stepping through 4 queens", small_tree),
        ("Small boards filling the window, 8 queens at full speed", filled_tree),
        ("Fit, 20,000 nodes of the knight", fitted_tree),
        ("Compare, two trees of 20,000 nodes", two_trees),
        ("Watch at full speed, 9×9 Sudoku", |it| it.watch("sudoku/03-against-brute-force.ron")),
        ("Watch at full speed, 16 queens", |it| it.watch("queens/06-sixteen.ron")),
        ("Watch at full speed, 25×25 Sudoku", |it| it.watch("sudoku/16-hard-25.ron")),
        ("Watch at full speed, 100×100 knight", |it| it.watch("knight/08-hundred.ron")),
        ("All the tours of a 1,000×1,000 knight, then Copy", all_tours),
        ("A 1,000×1,000 knight with 200,000 blocked squares", many_blocks),
        ("340,000 words: load, save, open, copy, Watch", |it| word_list(it, 340_000)),
        ("16 MB of words: the same", |it| word_list(it, 1_400_000)),
        ("32 MB of grids: open, turn a page, New", grid_list),
        ("32 MB of grids, pasted", pasted_grids),
        ("A 1 MB title and a 1 MB note: open, edit, save", long_note),
        ("A flood fill of 100×100 cells, playing", |it| it.watch_program(FLOOD_FILL)),
        ("A turtle's 20,000 strokes, playing", |it| it.watch_program(TWIG)),
        ("The way back from 10,000 open calls, playing", |it| it.watch_program(DEEP_SUM)),
        ("Changes of tab, with the settings kept", changes_of_tab),
    ];
    let mut is_smooth = true;
    for (name, case) in cases {
        let mut window = Window::new(&folder);
        let before = MEMORY.current_usage();
        MEMORY.reset_peak_usage();
        case(&mut window);
        let megabytes = MEMORY.peak_usage().saturating_sub(before) / 1_000_000;
        window.times.sort();
        let median = window.times[window.times.len() / 2];
        let ninth_decile = window.times[window.times.len() * 9 / 10];
        let slowest = window.times[window.times.len() - 1];
        println!(
            "{name}: median frame {median:.1?}, ninth decile {ninth_decile:.1?}, \
             slowest {slowest:.1?}; {megabytes} MB at most"
        );
        is_smooth &= slowest <= LONGEST_FRAME && median <= LONGEST_MEDIAN;
    }
    is_smooth
}

fn small_tree(window: &mut Window) {
    window.open_in_watch("Queens(size: 4)", "rows");
    for _ in 0..80 {
        window.press(Modifiers::NONE, Key::ArrowRight);
    }
}

fn filled_tree(window: &mut Window) {
    window.open_in_watch("Queens(size: 8)", "filter");
    window.click("Boards");
    window.press(Modifiers::NONE, Key::T);
    window.press(Modifiers::NONE, Key::End);
    window.move_pointer(250);
}

fn fitted_tree(window: &mut Window) {
    window.open_in_watch("Knight(rows: 5, columns: 5, start: (0, 0))", "plain");
    window.press(Modifiers::NONE, Key::End);
    window.click("Fit");
    window.move_pointer(250);
}

fn two_trees(window: &mut Window) {
    window.open_in_watch("Permutations(size: 8)", "scan");
    window.press(Modifiers::NONE, Key::F6);
    window.wait_for("Only the first");
    window.move_pointer(250);
}

fn all_tours(window: &mut Window) {
    window.open("(version: 1, board: Knight(rows: 1000, columns: 1000, start: (0, 0)))");
    window.click("One solution");
    window.click("All solutions");
    window.press(Modifiers::COMMAND, Key::Enter);
    window.wait_for("of ");
    window.move_pointer(100);
    window.press(Modifiers::NONE, Key::Escape);
    window.move_pointer(50);
    window.send(Event::Copy);
}

fn many_blocks(window: &mut Window) {
    let squares = (0..200_000).map(|index| format!("({}, {}),", 1 + index / 400, index % 400));
    let blocked: String = squares.collect();
    let board = format!("Knight(rows: 1000, columns: 1000, start: (0, 0), blocked: [{blocked}])");
    window.open(&format!("(version: 1, board: {board})"));
    window.move_pointer(30);
    window.click_at(pos2(600.0, 600.0));
    window.press(Modifiers::COMMAND, Key::S);
}

fn word_list(window: &mut Window, count: usize) {
    let mut random = Pcg32::seed_from_u64(0);
    let mut words = String::new();
    for _ in 0..count {
        words.extend((0..11).map(|_| random.random_range('a'..='z')));
        words.push('\n');
    }
    window.click("Words");
    window.answer_with("words.txt", &words);
    window.click("The example’s list: 3 words");
    window.click("Load a list, one word a line…");
    window.answer("words.ron");
    window.press(Modifiers::COMMAND, Key::S);
    window.wait_for("Saved as");
    window.click("New");
    window.press(Modifiers::COMMAND, Key::O);
    window.send(Event::Copy);
    window.press(Modifiers::NONE, Key::F3);
    window.move_pointer(30);
}

fn grids() -> String {
    let line =
        "79..4......4.1.87......2.6..56..1..3....5....3..8..71..8.2......35.8.1......6..58\n";
    line.repeat((32 << 20) / line.len())
}

fn grid_list(window: &mut Window) {
    window.answer_with("grids.txt", &grids());
    window.press(Modifiers::COMMAND, Key::O);
    window.click("Next puzzle");
    window.click("New");
}

fn pasted_grids(window: &mut Window) {
    window.send(Event::Paste(grids()));
    window.wait_for("Next puzzle");
}

fn long_note(window: &mut Window) {
    let text = "Lorem ipsum ".repeat((1 << 20) / 12);
    window.open(&format!("(version: 1, title: {text:?}, note: {text:?}, board: Queens(size: 8))"));
    window.click("Title and note");
    window.move_pointer(30);
    window.click_at(pos2(400.0, 400.0));
    window.press(Modifiers::COMMAND, Key::S);
}

fn changes_of_tab(window: &mut Window) {
    for _ in 0..40 {
        window.press(Modifiers::COMMAND, Key::PageDown);
    }
}

struct Window {
    harness: Harness<'static, App>,
    /// What the file dialog answers.
    answer: Arc<Mutex<PathBuf>>,
    times: Vec<Duration>,
    folder: TempDir,
}

impl Window {
    fn new(parent: &TempDir) -> Self {
        let folder = tempfile::tempdir_in(parent).expect("a temporary folder");
        let answer = Arc::new(Mutex::new(PathBuf::new()));
        let shared = answer.clone();
        let platform = Platform {
            folder: Some(folder.path().join("own")),
            user_folders: Vec::new(),
            language: Language::English,
            picker: Box::new(move |_, _, _| {
                Box::pin(std::future::ready(shared.lock().ok().map(|path| path.clone())))
            }),
            files: Vec::new(),
        };
        let harness = Harness::builder()
            .with_size([1280.0, 720.0])
            .build_eframe(|creation| App::new(&creation.egui_ctx, platform));
        let mut window = Self { harness, answer, times: Vec::new(), folder };
        window.settle();
        // The first frames load the fonts.
        window.times.clear();
        window
    }

    fn frame(&mut self) {
        std::thread::sleep(Duration::from_millis(16));
        let start = Instant::now();
        self.harness.step();
        let layout = start.elapsed();
        // The real window hands its shapes over, so their copy is not timed.
        let output = self.harness.output();
        let shapes = output.shapes.clone();
        let start = Instant::now();
        self.harness.ctx.tessellate(shapes, output.pixels_per_point);
        self.times.push(layout + start.elapsed());
    }

    fn settle(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            self.frame();
            quiet_frames = if self.harness.state().is_waiting() { 0 } else { quiet_frames + 1 };
        }
    }

    fn send(&mut self, event: Event) {
        self.harness.input_mut().events.push(event);
        self.settle();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
    }

    fn place_of(&self, text: &str) -> Option<Pos2> {
        let has_text = |node: &egui_kittest::Node| {
            let node = node.accesskit_node();
            node.label().or(node.value()).is_some_and(|name| name.starts_with(text))
        };
        let mut nodes = self.harness.root().children_recursive();
        nodes.find(has_text).map(|node| node.rect().center())
    }

    fn wait_for(&mut self, text: &str) -> Pos2 {
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            if let Some(place) = self.place_of(text) {
                return place;
            }
            assert!(Instant::now() < deadline, "no “{text}” in the window");
            self.frame();
        }
    }

    fn click(&mut self, name: &str) {
        let place = self.wait_for(name);
        self.click_at(place);
    }

    fn click_at(&mut self, pos: Pos2) {
        self.send(Event::PointerMoved(pos));
        let button = PointerButton::Primary;
        let change =
            |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.harness.input_mut().events.push(change(true));
        self.send(change(false));
    }

    fn move_pointer(&mut self, frames: u8) {
        for step in 0..frames {
            let place = pos2(200.0 + f32::from(step), 300.0);
            self.harness.input_mut().events.push(Event::PointerMoved(place));
            self.frame();
        }
    }

    fn answer(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.answer.lock().expect("no panic under the lock").clone_from(&path);
        path
    }

    fn answer_with(&self, name: &str, text: &str) {
        fs::write(self.answer(name), text).expect("room on the disk");
    }

    fn open(&mut self, text: &str) {
        self.answer_with("board.ron", text);
        self.press(Modifiers::COMMAND, Key::O);
    }

    fn open_in_watch(&mut self, board: &str, algorithm: &str) {
        let moment = format!("(algorithm: {algorithm:?}, goal: All, node: 1)");
        self.open(&format!("(version: 1, board: {board}, watch: {moment})"));
        self.wait_for("The first call");
    }

    /// It needs Python.
    fn watch_program(&mut self, code: &str) {
        self.answer_with("program.py", code);
        self.press(Modifiers::COMMAND, Key::O);
        self.press(Modifiers::COMMAND, Key::Enter);
        self.press(Modifiers::NONE, Key::F3);
        self.wait_for("Timeline");
        self.press(Modifiers::NONE, Key::Home);
        self.press(Modifiers::NONE, Key::Space);
        // The frames in which the program was running are not those that are wanted.
        self.times.clear();
        self.move_pointer(250);
        self.press(Modifiers::NONE, Key::End);
        self.move_pointer(30);
    }

    fn watch(&mut self, example: &str) {
        let path = format!("{}/saved_grids/{example}", env!("CARGO_MANIFEST_DIR"));
        self.open(&fs::read_to_string(path).expect("an example"));
        self.press(Modifiers::NONE, Key::F3);
        self.wait_for("The first call");
        self.click("Boards");
        self.press(Modifiers::NONE, Key::End);
        self.move_pointer(250);
    }
}
