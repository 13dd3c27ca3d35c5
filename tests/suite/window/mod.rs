//! The real app, driven without a display by the names of its controls.

mod editing;
mod filing;
mod keeping;
mod monkey;
mod reaching;
mod solving;
mod teaching;
mod watching;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ariane::text::Language;
use ariane::ui::{App, Surroundings};
use egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

pub struct Window {
    pub harness: Harness<'static, App>,
    pub folder: Arc<TempDir>,
    pub dialogs: Arc<Mutex<Dialogs>>,
}

/// Stands for the system's file dialog. With no answer ready, it is as if there were none.
#[derive(Default)]
pub struct Dialogs {
    pub answers: VecDeque<PathBuf>,
    /// The answer when no other is ready.
    pub always: Option<PathBuf>,
    pub opened: usize,
}

impl Window {
    pub fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap())
    }

    pub fn in_folder(folder: TempDir) -> Self {
        Self::sharing(Arc::new(folder))
    }

    pub fn sharing(folder: Arc<TempDir>) -> Self {
        let dialogs = Arc::new(Mutex::new(Dialogs::default()));
        let shared = dialogs.clone();
        let surroundings = Surroundings {
            folder: Some(folder.path().join("own")),
            language: Language::English,
            picker: Box::new(move |_, _, _| {
                let mut dialogs = shared.lock().unwrap();
                dialogs.opened += 1;
                Box::pin(std::future::ready(dialogs.answers.pop_front().or(dialogs.always.clone())))
            }),
            file: None,
        };
        let harness = Harness::builder()
            .with_size([1280.0, 900.0])
            .build_eframe(|creation| App::new(&creation.egui_ctx, surroundings));
        Self { harness, folder, dialogs }
    }

    pub fn restart(self) -> Self {
        drop(self.harness);
        Self::sharing(self.folder)
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.harness.set_size(egui::vec2(width, height));
        self.settle()
    }

    /// The title that the app gives its window in answer to an action.
    pub fn title_after(&mut self, action: impl FnOnce(&mut Harness<App>)) -> String {
        action(&mut self.harness);
        let deadline = Instant::now() + Duration::from_secs(20);
        loop {
            assert!(Instant::now() < deadline, "the title has not changed");
            self.harness.step();
            let viewports = self.harness.output().viewport_output.values();
            for command in viewports.flat_map(|viewport| &viewport.commands) {
                if let egui::ViewportCommand::Title(title) = command {
                    return title.clone();
                }
            }
        }
    }

    pub fn focus(&mut self, name: &str) -> &mut Self {
        self.harness.get_all_by_label(name).last().unwrap().focus();
        self.settle()
    }

    pub fn settle(&mut self) -> &mut Self {
        self.harness.run_steps(3);
        self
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

    pub fn copy(&mut self) -> String {
        self.harness.event(Event::Copy);
        self.harness.step();
        let copied =
            self.harness.output().platform_output.commands.iter().find_map(|it| match it {
                OutputCommand::CopyText(text) => Some(text.clone()),
                _ => None,
            });
        copied.unwrap()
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
        let deadline = Instant::now() + Duration::from_secs(20);
        while !self.text().contains(text) {
            assert!(Instant::now() < deadline, "no “{text}” in:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(2));
            self.harness.step();
        }
        self.settle()
    }
}
