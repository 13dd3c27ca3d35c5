//! The shell: what it holds, and the order of things in a frame.

mod commands;
mod files;
mod front;
mod menus;
mod opening;
mod quitting;
mod rail;
mod stage;
mod summons;
mod tasks;
mod top_row;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{CentralPanel, Context, Frame, Rect, ThemePreference, Ui, ViewportCommand};

use self::files::PathRequest;
use self::front::Front;
use self::menus::Menus;
use self::opening::Opening;
use self::quitting::Quitting;
use self::rail::Rail;
use self::summons::Summons;
use super::autosave::Autosave;
use super::export::ExportDialog;
use super::file_dialog::OpenDialog;
use super::help::Topic;
use super::kept::file_name;
use super::lessons::{self, Lessons, Stage};
use super::placement::{PlacementTracker, WindowPlacement};
use super::settings::Settings;
use super::tabs::{TabMemory, Tabs};
use super::{AppContext, Command, Picker};
use crate::i18n::{Language, Localizer};
use crate::message;
use crate::scene::Theme;
use crate::widgets::keys::{self, Owner};
use crate::widgets::notice::{self, StatusLine};
use crate::widgets::projection::Projection;
use crate::widgets::tokens::{size, space};
use crate::widgets::{
    Notice, UiExt, dropdown, motion, panel, pointer, resting_pointer, style, text_field, ui_ext,
};
use crate::worker::task::{Task, TaskProgress};

/// What the app takes from the machine that it runs on.
pub struct Platform {
    /// Where the settings are kept, if anywhere.
    pub folder: Option<PathBuf>,
    /// Where a first file goes: the first of these that exists.
    pub user_folders: Vec<PathBuf>,
    pub language: Language,
    pub picker: Picker,
    /// The files to open at once.
    pub files: Vec<PathBuf>,
}

pub struct App {
    platform: Platform,
    tabs: Tabs,
    lessons: Lessons,
    settings: Settings,
    shared: AppContext,
    autosave: Autosave,
    path_request: Option<PathRequest>,
    abandoned_dialogs: Vec<OpenDialog>,
    opening: Opening,
    /// The dialog is kept once closed, so that it remembers its choices.
    export_dialog: Option<ExportDialog>,
    /// The exports under way. Each returns the path that it has written.
    exporting: Vec<Task<PathBuf>>,
    quitting: Quitting,
    help: Option<Topic>,
    /// Whether F10 has asked for the menus.
    are_menus_summoned: bool,
    summons: Summons,
    title: String,
    placement_tracker: PlacementTracker,
}

impl App {
    pub fn new(context: &Context, mut platform: Platform) -> Self {
        style::install(context);
        pointer::install(context);
        resting_pointer::install(context);
        let mut shared = AppContext::new(ui_ext::install_waker(context));
        // The settings are read before the window is shown, since they hold its size and language.
        let mut losses = Vec::new();
        let settings = platform.folder.as_deref().map(|folder| Settings::load(folder, &mut losses));
        let mut settings = settings.unwrap_or_default();
        context.set_zoom_factor(settings.zoom.clamp(0.5, 3.0));
        shared.switches = settings.switches.clone();
        shared.watch = settings.watch.clone();
        shared.program = settings.program.clone();
        // A file that is asked for must not open under yesterday's lesson.
        let lessons = Lessons::new(platform.files.is_empty());
        shared.commands.extend(platform.files.drain(..).map(Command::OpenPath));
        let mut tabs = Tabs::default();
        let front = TabMemory { name: settings.tab.clone(), is_playing: settings.is_playing };
        for memory in settings.tabs_behind.iter().rev().chain([&front]) {
            tabs.recall(memory, &mut shared);
        }
        settings.remember_tabs(&tabs);
        let folder = platform.folder.clone();
        Self {
            autosave: Autosave::start(folder, &tabs, &settings, losses, &shared.wake),
            platform,
            tabs,
            lessons,
            settings,
            shared,
            path_request: None,
            abandoned_dialogs: Vec::new(),
            opening: Opening::default(),
            export_dialog: None,
            exporting: Vec::new(),
            quitting: Quitting::No,
            help: None,
            are_menus_summoned: false,
            summons: Summons::default(),
            title: String::new(),
            placement_tracker: PlacementTracker::default(),
        }
    }

    pub(super) fn placement(&self) -> Option<WindowPlacement> {
        self.settings.window
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    /// For the tests: how many threads work for this window. Each holds a clone of its waker.
    pub fn workers(&self) -> usize {
        Arc::strong_count(&self.shared.wake) - 1
    }

    /// For the tests and the benchmarks: whether a file, a path or a preview is on its way.
    pub fn is_waiting(&self) -> bool {
        if self.is_choosing_export() {
            // A file that is being opened waits for the user to close the dialog.
            let is_previewing = self.export_dialog.as_ref().is_some_and(ExportDialog::is_busy);
            return is_previewing || !self.writing().is_empty();
        }
        self.autosave.is_restoring() || self.is_asking() || !self.tasks().is_empty()
    }

    /// Takes in the results of work on files. Unlike [`Self::show`], it is also called while the
    /// window is minimised.
    fn poll(&mut self, context: &Context) {
        let language = self.language();
        let stage = &mut Stage { tabs: &mut self.tabs, app: &mut self.shared };
        self.lessons.set_language(language, stage);
        self.autosave.poll(&mut self.lessons, stage);
        self.lessons.poll(stage);
        self.follow_readings();
        self.follow_exports();
        self.follow_abandoned_dialogs();
        let in_front = self.front().tab().filter(|_| self.autosave.has_given_boards_back());
        let shown = in_front.map(|_| self.tabs.current_id());
        for (id, tab) in self.tabs.every_mut() {
            tab.poll(Some(id) == shown, context, &mut self.shared);
        }
        self.follow_quitting(context);
        self.keep();
    }

    fn keep(&mut self) {
        for path in std::mem::take(&mut self.shared.saved_paths) {
            self.settings.remember(&path);
        }
        self.autosave.keep(&mut self.tabs, &mut self.lessons, &self.settings);
    }

    fn front(&self) -> Front<'_> {
        Front { tabs: &self.tabs, lessons: &self.lessons }
    }

    fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.platform.language)
    }

    fn localizer(&self) -> Localizer {
        Localizer { language: self.language(), notation: self.settings.notation }
    }

    fn show(&mut self, ui: &mut Ui) {
        self.apply_settings(ui.ctx());
        if !self.autosave.has_given_boards_back() {
            self.shared.commands.extend(Command::for_dropped_files(ui.ctx()));
            CentralPanel::default().show(ui, notice::show_restoring);
            return;
        }
        let has_dialog = self.help.is_some()
            || self.is_asking()
            || self.is_choosing_export()
            || self.quitting == Quitting::Asking;
        Owner::note(ui.ctx(), has_dialog);
        text_field::refuse_long_paste(ui.ctx(), &mut self.shared.notice);
        self.shared.commands.extend(Command::from_input(ui.ctx()));
        let was_presenting = self.shared.is_presenting;

        self.poll_path_request(ui);
        let frame = Frame::new().fill(ui.visuals().panel_fill);
        CentralPanel::default().frame(frame).show(ui, |ui| self.lay_out(ui));
        self.show_help(ui);
        self.show_export_dialog(ui);
        self.ask_before_quitting(ui);

        for command in std::mem::take(&mut self.shared.commands) {
            self.execute(command, ui);
            ui.ctx().request_repaint();
        }
        self.note_settings(ui.ctx(), was_presenting);
        self.keep();
        keys::ring_focus(ui);
        self.retitle(ui);
        Owner::remember_focus(ui.ctx());
    }

    /// The parts are shown in reading order, which is the order in which Tab goes through them.
    fn lay_out(&mut self, ui: &mut Ui) {
        if self.is_on_stage() {
            return self.lay_out_stage(ui);
        }
        Projection::set(ui.ctx(), None);
        self.summons = Summons::default();
        let window = ui.max_rect();
        let rail = Rail::fitting(window, self.shared.is_presenting);
        let (rail_rect, rest) = window.split_left_right_at_x(window.left() + rail.width());
        let rest = rest.shrink2(egui::vec2(space::GAP, 0.0));
        let (top, rest) = rest.split_top_bottom_at_y(rest.top() + size::BAR);
        let tasks = self.tasks();
        let line_height = self.status_line(&tasks).height(ui, rest.width());
        let line_bottom = rest.bottom() - space::TIGHT;
        let line = rest.with_min_y(line_bottom - line_height).with_max_y(line_bottom);
        let view = self.above_warning(ui, rest.with_max_y(line.top() - 2.0 * space::TIGHT));

        self.shared.family = self.tabs.family();
        let front = Front { tabs: &self.tabs, lessons: &self.lessons };
        rail.show(ui, rail_rect, front, &mut self.shared.commands);
        let menu_titles = self.show_top_row(ui, top);
        self.show_front(ui, view);
        self.status_line(&tasks).show(ui, line);
        dropdown::shield(ui.ctx(), menu_titles);
    }

    /// Shows the autosave's warning at the foot of the room, and returns what is left. It has a
    /// line of its own, so that no other news takes its place.
    fn above_warning(&self, ui: &mut Ui, room: Rect) -> Rect {
        let Some(warning) = self.autosave.warning() else { return room };
        let notice = &mut Some(Notice::standing(warning));
        let warning = StatusLine { notice, tasks: &[], is_quitting: false, at_rest: None };
        let line = room.with_min_y(room.bottom() - warning.height(ui, room.width()));
        warning.show(&mut panel::region(ui, "warning", line.expand(space::TIGHT)), line);
        room.with_max_y(line.top() - 2.0 * space::TIGHT)
    }

    fn show_front(&mut self, ui: &mut Ui, room: Rect) {
        if self.lessons.is_page_in_front {
            let ui = &mut panel::region(ui, "lessons", room);
            return self.lessons.show_page(ui, &mut self.shared);
        }
        let stage = &mut Stage { tabs: &mut self.tabs, app: &mut self.shared };
        let room = self.lessons.show_banner(&mut panel::region(ui, "banner", room), stage);
        self.show_tab_or_text(ui, room);
    }

    fn show_tab_or_text(&mut self, ui: &mut Ui, room: Rect) {
        if self.tabs.shows_text() {
            return self.lessons.show_slide(&mut panel::region(ui, "text", room), &mut self.shared);
        }
        // The remote may have brought another problem in front.
        self.shared.family = self.tabs.family();
        let tab = self.tabs.current_mut();
        tab.show(&mut panel::region(ui, tab.name(), room), &mut self.shared);
    }

    /// Returns the room that the menus' titles take.
    fn show_top_row(&mut self, ui: &mut Ui, row: Rect) -> Rect {
        if self.shared.is_presenting {
            let Self { tabs, lessons, shared, .. } = self;
            top_row::show_for_presentation(ui, row, tabs, lessons, shared);
            return Rect::ZERO;
        }
        let menus = Menus {
            front: Front { tabs: &self.tabs, lessons: &self.lessons },
            settings: &mut self.settings,
            replaced: &self.autosave.replaced,
            of_other_windows: &self.autosave.of_other_windows,
            commands: &mut self.shared.commands,
            is_summoned: std::mem::take(&mut self.are_menus_summoned),
        };
        top_row::show(ui, row, menus)
    }

    fn status_line<'a>(&'a mut self, tasks: &'a [Arc<TaskProgress>]) -> StatusLine<'a> {
        let at_rest = match self.front().tab() {
            _ if self.shared.is_presenting => None,
            None => Some(self.lessons.purpose(&self.shared).unwrap_or(message!("purpose-lessons"))),
            Some(tab) => Some(self.lessons.purpose(&self.shared).unwrap_or_else(|| tab.purpose())),
        };
        StatusLine {
            notice: &mut self.shared.notice,
            tasks,
            is_quitting: self.quitting == Quitting::AfterWrites,
            at_rest,
        }
    }

    fn show_help(&mut self, ui: &Ui) {
        if let Some(topic) = self.help {
            let is_open = match self.front().tab() {
                Some(tab) => topic.show(ui, tab.texts(), &tab.instructions()),
                None => topic.show(ui, &lessons::TEXTS, &lessons::TEXTS.instructions),
            };
            if !is_open {
                self.help = None;
            }
        }
    }

    fn apply_settings(&self, context: &Context) {
        ui_ext::set_localizer(context, self.localizer());
        motion::enable(context, self.settings.has_motion);
        context.options_mut(|options| options.fallback_theme = egui::Theme::Light);
        context.set_theme(match self.settings.theme {
            None => ThemePreference::System,
            Some(Theme::Light) => ThemePreference::Light,
            Some(Theme::Dark) => ThemePreference::Dark,
        });
    }

    fn note_settings(&mut self, context: &Context, was_presenting: bool) {
        // Leaving the presentation, the zoom only comes back in the next frame.
        if !self.shared.is_presenting && !was_presenting {
            self.settings.zoom = context.zoom_factor();
            self.placement_tracker.update(&mut self.settings.window, context);
        }
        self.settings.switches.clone_from(&self.shared.switches);
        self.settings.watch.clone_from(&self.shared.watch);
        self.settings.program.clone_from(&self.shared.program);
        if !self.lessons.is_open() {
            self.settings.remember_tabs(&self.tabs);
        }
    }

    fn retitle(&mut self, ui: &Ui) {
        let tab = self.tabs.current();
        let name = tab.path().map_or_else(|| ui.tr(&tab.texts().title), |path| file_name(&path));
        let is_unsaved = tab.is_unsaved();
        let of_tab = format!("{}{name}", if is_unsaved { "* " } else { "" });
        let name = self.lessons.window_title(ui.localizer()).unwrap_or(of_tab);
        let title = format!("{name} – Ariane");
        if title != self.title {
            self.title.clone_from(&title);
            ui.ctx().send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.poll(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
