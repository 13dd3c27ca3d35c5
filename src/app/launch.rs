//! Opens the window, or says plainly why it cannot, or why it has gone.

use std::cell::Cell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use directories::{ProjectDirs, UserDirs};
use eframe::Renderer;
use egui::ViewportBuilder;

use super::placement::{FIRST_SIZE, SMALLEST_SIZE, WindowPlacement};
use super::{App, Platform, system_dialog};
use crate::i18n::{Language, Localizer, Message};
use crate::message;
use crate::worker::cause_of;

/// Ariane: recursion and backtracking, to solve and to watch
#[derive(Parser)]
#[command(name = "ariane", version)]
struct Arguments {
    /// A file to open
    file: Option<PathBuf>,
}

#[derive(Debug, PartialEq)]
enum LaunchError {
    /// The window never opened.
    NoWindow(String),
    /// It was in use.
    Crash(String),
}

impl LaunchError {
    fn message(self) -> Message {
        match self {
            Self::NoWindow(cause) => message!("error-no-window", cause = cause),
            Self::Crash(cause) => message!("error-crash", cause = cause),
        }
    }
}

pub fn main() -> ExitCode {
    let Arguments { file } = Arguments::parse();
    let ran = run(file.clone(), Renderer::Glow);
    // Windows has no OpenGL over a remote desktop, or with its basic driver.
    #[cfg(windows)]
    let ran = match ran {
        Err(LaunchError::NoWindow(_)) => run(file, Renderer::Wgpu),
        other => other,
    };
    let Err(failure) = ran else { return ExitCode::SUCCESS };
    // On Windows, and from a desktop's menu, there is no console to read it in.
    let needs_dialog = cfg!(windows) || matches!(failure, LaunchError::Crash(_));
    let localizer = Localizer { language: Language::of_system(), ..Localizer::default() };
    let text = localizer.tr(failure.message());
    writeln!(std::io::stderr(), "ariane: {text}").ok();
    if needs_dialog {
        rfd::MessageDialog::new().set_title("Ariane").set_description(text).show();
    }
    ExitCode::FAILURE
}

fn run(file: Option<PathBuf>, renderer: Renderer) -> Result<(), LaunchError> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("ariane")
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_icon(icon.unwrap_or_default());
    let options = eframe::NativeOptions { viewport, renderer, ..Default::default() };
    // A missing system library makes the toolkit panic: that is told as any other failure.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    attempt(|has_opened| {
        let create = |creation: &eframe::CreationContext| {
            std::panic::set_hook(usual_hook);
            has_opened.set(true);
            Ok(Box::new(create_app(creation, file)) as Box<dyn eframe::App>)
        };
        // What comes before is a place in the toolkit's own source.
        let last_part = |error: String| error.rsplit(": ").next().unwrap_or_default().to_owned();
        eframe::run_native("Ariane", options, Box::new(create))
            .map_err(|error| last_part(error.to_string()))
    })
}

/// Runs the window. `run` sets its flag once the window has opened.
fn attempt(run: impl FnOnce(&Cell<bool>) -> Result<(), String>) -> Result<(), LaunchError> {
    let has_opened = Cell::new(false);
    let ran = catch_unwind(AssertUnwindSafe(|| run(&has_opened)));
    let ran = ran.unwrap_or_else(|panic| Err(cause_of(&*panic).to_owned()));
    ran.map_err(if has_opened.get() { LaunchError::Crash } else { LaunchError::NoWindow })
}

fn create_app(creation: &eframe::CreationContext, file: Option<PathBuf>) -> App {
    let window = creation.winit_window();
    let platform = Platform {
        folder: ProjectDirs::from("", "", "Ariane").map(|own| own.config_dir().into()),
        user_folders: user_folders(),
        language: Language::of_system(),
        picker: system_dialog::system_picker(window.cloned()),
        file,
    };
    let app = App::new(&creation.egui_ctx, platform);
    if let Some(window) = window {
        WindowPlacement::apply(app.placement(), window, &creation.egui_ctx);
    }
    app
}

fn user_folders() -> Vec<PathBuf> {
    let Some(user) = UserDirs::new() else { return Vec::new() };
    let home = user.home_dir();
    // A bare Linux desktop does not say where its documents go.
    let documents = user.document_dir().map_or_else(|| home.join("Documents"), PathBuf::from);
    vec![documents, home.to_owned()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_an_open_window_is_not_blamed_on_the_driver() {
        let before_opening = attempt(|_| panic!("no library"));
        assert_eq!(before_opening, Err(LaunchError::NoWindow("no library".into())));

        let in_use = attempt(|has_opened| {
            has_opened.set(true);
            panic!("a slip")
        });
        let said = Localizer::default().tr(in_use.unwrap_err().message());
        assert!(said.contains("a slip") && !said.contains("Mesa"), "{said}");
    }
}
