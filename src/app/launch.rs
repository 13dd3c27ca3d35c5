//! Opens the window, or says plainly why it cannot, or why it has gone.

use std::cell::Cell;
use std::env::consts::OS;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use directories::{ProjectDirs, UserDirs};
use eframe::Renderer;
use egui::ViewportBuilder;
use rfd::{MessageDialog, MessageLevel};

use super::placement::{FIRST_SIZE, SMALLEST_SIZE, WindowPlacement};
use super::{App, Platform, system_dialog};
use crate::i18n::{Language, Localizer, Message};
use crate::message;
use crate::worker::cause_of;

/// Ariane: recursion and backtracking, to solve and to watch
#[derive(Parser)]
#[command(name = "ariane", version)]
struct Arguments {
    /// Boards, grids, lessons or Python programs to open
    files: Vec<PathBuf>,
}

#[derive(Debug, PartialEq)]
enum LaunchError {
    /// The window never opened.
    NoWindow(String),
    /// The window had opened before the failure.
    Crash(String),
}

impl LaunchError {
    /// `system` is one of the names of [`OS`], since the remedy is not the same on each.
    fn message(self, system: &str) -> Message {
        match self {
            Self::NoWindow(cause) => message!("error-no-window", system = system, cause = cause),
            Self::Crash(cause) => message!("error-crash", cause = cause),
        }
    }
}

pub fn main() -> ExitCode {
    let files = match Arguments::try_parse() {
        Ok(Arguments { files }) => files,
        Err(answer) => return answer_arguments(&answer),
    };
    let ran = run(files.clone(), Renderer::Glow);
    // Windows has no OpenGL over a remote desktop, or with its basic driver.
    #[cfg(windows)]
    let ran = match ran {
        Err(LaunchError::NoWindow(_)) => run(files, Renderer::Wgpu),
        other => other,
    };
    let Err(failure) = ran else { return ExitCode::SUCCESS };
    // On Windows, and from a desktop's menu, there is no console to read it in.
    let needs_dialog = cfg!(windows) || matches!(failure, LaunchError::Crash(_));
    let text = in_system_language(failure.message(OS));
    writeln!(std::io::stderr(), "ariane: {text}").ok();
    if needs_dialog {
        show_dialog(MessageLevel::Error, text);
    }
    ExitCode::FAILURE
}

/// Gives the help, the version, or the fault in the arguments.
fn answer_arguments(answer: &clap::Error) -> ExitCode {
    // A script that reads the answer must not be kept waiting by a dialog.
    if is_read_by_someone(answer) {
        answer.print().ok();
    } else if answer.use_stderr() {
        let fault = message!("error-arguments", cause = answer.to_string());
        show_dialog(MessageLevel::Error, in_system_language(fault));
    } else {
        show_dialog(MessageLevel::Info, answer.to_string());
    }
    ExitCode::from(answer.exit_code() as u8)
}

/// Windows gives a program with no console no streams, unless its caller has redirected them.
#[cfg(windows)]
fn is_read_by_someone(answer: &clap::Error) -> bool {
    use std::os::windows::io::AsRawHandle;
    let stream = if answer.use_stderr() {
        std::io::stderr().as_raw_handle()
    } else {
        std::io::stdout().as_raw_handle()
    };
    !stream.is_null()
}

#[cfg(not(windows))]
fn is_read_by_someone(_: &clap::Error) -> bool {
    true
}

fn in_system_language(message: Message) -> String {
    Localizer::of(Language::of_system()).tr(message)
}

fn show_dialog(level: MessageLevel, text: String) {
    MessageDialog::new().set_level(level).set_title("Ariane").set_description(text).show();
}

/// Under Wayland, the toolkit hears of no dropped file, and leaves the title bar blank. Nearly
/// every Wayland desktop serves X11 too, where both work.
#[cfg(target_os = "linux")]
fn prefer_x11(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::x11::EventLoopBuilderExtX11;
    // The toolkit has only one try, so `DISPLAY` is not taken at its word.
    if x11rb::connect(None).is_ok() {
        event_loop.with_x11();
    }
}

fn run(files: Vec<PathBuf>, renderer: Renderer) -> Result<(), LaunchError> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("ariane")
        .with_inner_size(FIRST_SIZE)
        .with_min_inner_size(SMALLEST_SIZE)
        .with_icon(icon.unwrap_or_default());
    let options = eframe::NativeOptions {
        viewport,
        renderer,
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(prefer_x11)),
        ..Default::default()
    };
    // A missing system library makes the toolkit panic: that is told as any other failure.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    attempt(|has_opened| {
        let create = |creation: &eframe::CreationContext| {
            std::panic::set_hook(usual_hook);
            has_opened.set(true);
            Ok(Box::new(create_app(creation, files)) as Box<dyn eframe::App>)
        };
        // An error starts with a place in the toolkit's own source, which is left out.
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

fn create_app(creation: &eframe::CreationContext, files: Vec<PathBuf>) -> App {
    let window = creation.winit_window();
    let platform = Platform {
        folder: ProjectDirs::from("", "", "Ariane").map(|own| own.config_dir().into()),
        user_folders: user_folders(),
        language: Language::of_system(),
        picker: system_dialog::system_picker(window.cloned()),
        files,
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
        let said = Localizer::default().tr(in_use.unwrap_err().message("linux"));
        assert!(said.contains("a slip") && !said.contains("Mesa"), "{said}");
    }

    #[test]
    fn each_system_gets_its_own_advice_and_no_other() {
        let remedies = [("linux", "Mesa"), ("windows", "Windows Update"), ("macos", "macOS")];
        for language in Language::ALL {
            let localizer = Localizer::of(language);
            for (system, _) in remedies {
                let said = localizer.tr(LaunchError::NoWindow("no driver".into()).message(system));
                for (other, remedy) in remedies {
                    assert_eq!(said.contains(remedy), other == system, "{said}");
                }
            }
        }
    }

    #[test]
    fn several_files_can_be_given() {
        let Arguments { files } = Arguments::parse_from(["ariane", "a.ron", "b.txt"]);
        assert_eq!(files, ["a.ron", "b.txt"].map(PathBuf::from));
    }
}
