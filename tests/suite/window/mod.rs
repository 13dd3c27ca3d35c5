//! The real app, driven without a display by the names of its controls.

mod accessibility;
mod autosave;
mod damaged_drafts;
mod dialogs;
mod editing;
mod editor;
mod exporting;
mod files;
mod key_owners;
mod labs;
mod layout;
mod lessons;
mod monkey;
mod other_windows;
mod outside_changes;
mod playing;
mod pointer;
mod practise_and_compare;
mod programs;
mod replacing;
mod saved_moves;
mod shell;
mod slow_disks;
mod solving;
mod stage;
mod teaching_programs;
mod verdicts;
mod watching;
mod writing_lessons;

use std::collections::{HashSet, VecDeque};
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ariane::app::{App, Platform};
use ariane::each_problem;
use ariane::i18n::Language;
use ariane::model::Problem;
use egui::{
    Event, Key, Modifiers, OutputCommand, Rect, ViewportCommand, ViewportEvent, ViewportId,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

const PATIENCE: Duration = Duration::from_secs(20);

pub struct Window {
    pub harness: Harness<'static, App>,
    pub folder: Arc<TempDir>,
    pub dialogs: Arc<Mutex<Dialogs>>,
    /// Whether each action waits for the files and the dialogs that it has asked for.
    pub is_patient: bool,
    /// All that the app has asked of its window.
    pub sent: Vec<ViewportCommand>,
}

/// Stands for the system's file dialog. With no answer ready, it is as if there were none.
#[derive(Default)]
pub struct Dialogs {
    pub answers: VecDeque<PathBuf>,
    /// The answer when no other is ready.
    pub always: Option<PathBuf>,
    /// Keeps the next dialog open until it is answered.
    pub slow_answer: Option<Receiver<PathBuf>>,
    pub opened: usize,
    /// The path that the last one was opened at.
    pub suggestion: PathBuf,
}

pub type Gesture = fn(&mut Window) -> &mut Window;

/// The games share one tab. "My program" has no board, and is not counted.
pub fn tab_count() -> usize {
    HashSet::from(each_problem!(P => P::TEXTS.tab_title.key())).len()
}

/// A key going down.
pub fn key_event(modifiers: Modifiers, key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

impl Window {
    pub fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    pub fn in_folder(folder: TempDir) -> Self {
        Self::sharing(Arc::new(folder))
    }

    pub fn sharing(folder: Arc<TempDir>) -> Self {
        Self::with_arguments(folder, Vec::new())
    }

    pub fn with_arguments(folder: Arc<TempDir>, files: Vec<PathBuf>) -> Self {
        let dialogs = Arc::new(Mutex::new(Dialogs::default()));
        let shared = dialogs.clone();
        let documents = folder.path().join("Documents");
        std::fs::create_dir_all(&documents).unwrap();
        let platform = Platform {
            folder: Some(folder.path().join("own")),
            user_folders: vec![documents],
            language: Language::English,
            picker: Box::new(move |_, _, suggestion| {
                let mut dialogs = shared.lock().unwrap();
                dialogs.opened += 1;
                dialogs.suggestion = suggestion.to_owned();
                if let Some(answer) = dialogs.slow_answer.take() {
                    return Box::pin(async move { answer.recv().ok() });
                }
                Box::pin(std::future::ready(dialogs.answers.pop_front().or(dialogs.always.clone())))
            }),
            files,
        };
        let harness = Harness::builder()
            .with_size([1280.0, 900.0])
            .build_eframe(|creation| App::new(&creation.egui_ctx, platform));
        let mut window = Self { harness, folder, dialogs, is_patient: true, sent: Vec::new() };
        window.settle();
        window
    }

    pub fn restart(self) -> Self {
        self.restart_after(|| ())
    }

    pub fn restart_after(self, meanwhile: impl FnOnce()) -> Self {
        drop(self.harness);
        meanwhile();
        Self::sharing(self.folder)
    }

    /// Makes a file of the test's folder the answer to the next dialog.
    pub fn answer(&mut self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        self.dialogs.lock().unwrap().answers.push_back(path.clone());
        path
    }

    /// Writes a file, and opens it.
    pub fn open(&mut self, name: &str, text: &str) -> PathBuf {
        let path = self.answer(name);
        std::fs::write(&path, text).unwrap();
        self.control(Key::O);
        path
    }

    /// Picks the oldest of the replaced boards that have that name.
    pub fn bring_back(&mut self, name: &str) -> &mut Self {
        self.click("File").click_starting("Recently replaced").click_starting(name)
    }

    /// Adds what is on screen to a lesson, and types into the field that then has the keyboard.
    pub fn add_scene(&mut self, text: &str) -> &mut Self {
        self.control(Key::L).harness.event(Event::Text(text.into()));
        self.settle().press(Key::Escape)
    }

    pub fn ask_to_close(&mut self) -> &mut Self {
        let root = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        root.events.push(ViewportEvent::Close);
        self.settle()
    }

    /// The path of one of Ariane's own files.
    pub fn own_file(&self, name: &str) -> PathBuf {
        self.folder.path().join("own").join(name)
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.harness.set_size(egui::vec2(width, height));
        self.settle()
    }

    fn step(&mut self) {
        self.harness.step();
        for viewport in self.harness.output().viewport_output.values() {
            self.sent.extend(viewport.commands.iter().cloned());
        }
    }

    pub fn focus(&mut self, name: &str) -> &mut Self {
        self.harness.get_all_by_label(name).last().unwrap().focus();
        self.settle()
    }

    pub fn settle(&mut self) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        let mut quiet_steps = 0;
        while quiet_steps < 3 {
            self.step();
            quiet_steps += 1;
            if self.is_patient && self.harness.state().is_waiting() {
                assert!(Instant::now() < deadline, "still waiting in:\n{}", self.text());
                std::thread::sleep(Duration::from_millis(1));
                quiet_steps = 0;
            }
        }
        self
    }

    #[track_caller]
    pub fn click_starting(&mut self, start: &str) -> &mut Self {
        let labels =
            self.harness.root().children_recursive().map(|node| node.accesskit_node().label());
        let label = labels.flatten().filter(|label| label.starts_with(start)).last();
        let label = label.unwrap_or_else(|| panic!("no {start} in {}", self.text()));
        self.click(&label)
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        assert!(self.click_if_there(name), "no {name} in {}", self.text());
        self
    }

    pub fn unnamed_controls(&self) -> usize {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let controls =
            nodes.filter(|node| node.data().supports_action(egui::accesskit::Action::Focus));
        controls
            .filter(|node| node.label().or(node.value()).is_none_or(|name| name.is_empty()))
            .count()
    }

    pub fn click_if_there(&mut self, name: &str) -> bool {
        let name = name.replace(", ", ",\u{a0}");
        let named = |node: &egui_kittest::Node| {
            node.accesskit_node()
                .label()
                .is_some_and(|label| label.replace(", ", ",\u{a0}") == name)
        };
        let node = self.harness.root().children_recursive().filter(named).last();
        let is_there = node.map(|node| node.click()).is_some();
        self.settle();
        is_there
    }

    /// The last control that has this name.
    #[track_caller]
    pub fn has(&self, name: &str) -> bool {
        self.harness.query_all_by_label(name).next().is_some()
    }

    pub fn rect_of(&self, name: &str) -> Rect {
        let name = name.replace(", ", ",\u{a0}");
        self.harness.get_all_by_label(&name).last().unwrap().rect()
    }

    pub fn drag(&mut self, from: &str, to: &str) -> &mut Self {
        let [from, to] = [from, to].map(|name| self.rect_of(name).center());
        self.harness.hover_at(from);
        self.settle().harness.drag_at(from);
        for place in [from.lerp(to, 0.5), to] {
            self.harness.hover_at(place);
            self.step();
        }
        self.harness.drop_at(to);
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.harness.key_press(key);
        self.settle()
    }

    pub fn control(&mut self, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Paste(text.into()));
        self.settle()
    }

    /// Replaces the text of a field, and presses Enter.
    pub fn fill(&mut self, name: &str, text: &str) -> &mut Self {
        self.focus(name).control(Key::A).harness.event(Event::Text(text.into()));
        self.settle().press(Key::Enter)
    }

    /// Goes to the next tab that has a board, which My program has not.
    pub fn next_problem(&mut self) -> &mut Self {
        if self.control(Key::PageDown).text().contains("watch your own program") {
            self.control(Key::PageDown);
        }
        self
    }

    pub fn copy(&mut self) -> String {
        self.harness.event(Event::Copy);
        let deadline = Instant::now() + PATIENCE;
        loop {
            self.step();
            for command in &self.harness.output().platform_output.commands {
                if let OutputCommand::CopyText(text) = command {
                    return text.clone();
                }
            }
            assert!(Instant::now() < deadline, "nothing was copied in:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// All that a screen reader would read.
    pub fn text(&self) -> String {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let texts: Vec<String> = nodes.filter_map(|node| node.label().or(node.value())).collect();
        texts.join("\n").replace('\u{a0}', " ")
    }

    /// Waits for a worker, if need be.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        self.wait_until(|window| window.text().contains(text))
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "“{text}” is in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn wait_until(&mut self, is_met: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self) {
            assert!(Instant::now() < deadline, "still not so in:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
        self.settle()
    }

    pub fn title(&self) -> &str {
        self.harness.state().title()
    }

    /// The threads that are at work for this window, the autosave's aside.
    pub fn workers(&self) -> usize {
        self.harness.state().workers() - 1
    }
}
