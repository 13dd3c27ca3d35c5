//! Opens the window, or says plainly why it cannot.

use std::io::Write;
use std::panic::catch_unwind;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::Renderer;
use egui::ViewportBuilder;

use super::{App, Surroundings, dialogs};
use crate::message;
use crate::text::{Language, Voice};

/// Ariane: recursion and backtracking, to solve and to watch
#[derive(Parser)]
#[command(name = "ariane", version)]
struct Arguments {
    /// A file to open
    file: Option<PathBuf>,
}

pub fn main() -> ExitCode {
    let Arguments { file } = Arguments::parse();
    let ran = run(file.clone(), Renderer::Glow);
    // Windows has no OpenGL over a remote desktop, or with its basic driver.
    #[cfg(windows)]
    let ran = ran.or_else(|_| run(file, Renderer::Wgpu));
    let Err(cause) = ran else { return ExitCode::SUCCESS };
    let voice = Voice { language: Language::of_system(), ..Voice::default() };
    let text = voice.say(&message!("error-no-window", cause = cause));
    writeln!(std::io::stderr(), "ariane: {text}").ok();
    // There, the program has no console to write to.
    #[cfg(windows)]
    rfd::MessageDialog::new().set_title("Ariane").set_description(text).show();
    ExitCode::FAILURE
}

fn run(file: Option<PathBuf>, renderer: Renderer) -> Result<(), String> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("ariane")
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([800.0, 500.0])
        .with_icon(icon.unwrap_or_default());
    let surroundings = Surroundings {
        folder: directories::ProjectDirs::from("", "", "Ariane").map(|own| own.config_dir().into()),
        language: Language::of_system(),
        picker: Box::new(dialogs::system_picker),
        file,
    };
    // A missing system library makes the toolkit panic: that is told as any other failure.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let opened = catch_unwind(std::panic::AssertUnwindSafe(|| {
        eframe::run_native(
            "Ariane",
            eframe::NativeOptions { viewport, renderer, ..Default::default() },
            Box::new(|creation| {
                std::panic::set_hook(usual_hook);
                Ok(Box::new(App::new(&creation.egui_ctx, surroundings)))
            }),
        )
    }));
    let ran = opened.map_err(|panic| crate::worker::cause_of(&*panic).to_owned())?;
    // What comes before is a place in the toolkit's own source.
    ran.map_err(|error| error.to_string().rsplit(": ").next().unwrap_or_default().to_owned())
}
