//! Starts Python, and gives it the recorder and the program.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, io};

use include_dir::{Dir, include_dir};
use serde_json::json;

use crate::program::running::{Interpreter, Launch, Limits, RecordingFile};

static RECORDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/recorder");
const START: &str = include_str!("../../../assets/recorder/start.py");
/// The recorder's last line, if it leaves the program to another Python without running any of it.
const NEEDS_NUMPY: &str = "\"needs_numpy\"";

pub fn run(python: &Interpreter, launch: &Launch) -> io::Result<RecordingFile> {
    let request = json!({
        "modules": recorder_modules(),
        "main": "ariane_running",
        "source": launch.source.text(),
        "file": launch.workplace.file.to_string_lossy(),
        "is_notebook": launch.source.language.is_notebook(Path::new(launch.source.name())),
        "leaves_numpy_to_another": python.fallback.is_some(),
        "function": launch.options.function,
        "call": launch.options.call,
        "answers": launch.options.answers,
        "inside": launch.options.inside,
        "most_calls": launch.options.limits.calls,
        "most_output": Limits::OUTPUT_BYTES,
    });
    let recording = launch.record(python, command(&python.path, START), request.to_string())?;
    match &python.fallback {
        Some(with_numpy) if recording.last_line() == NEEDS_NUMPY => run(with_numpy, launch),
        _ => Ok(recording),
    }
}

pub fn command(python: &Path, script: &str) -> Command {
    let mut command = Command::new(python);
    // -B leaves no __pycache__ beside the student's file.
    command.args(["-B", "-c", script]);
    // A set of strings then has the same order at every run.
    command.env("PYTHONHASHSEED", "0");
    // Otherwise `plt.show()` would wait for its window to be closed.
    command.env("MPLBACKEND", "Agg");
    // Otherwise Windows' install manager would download a Python when it has none.
    command.env("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
    // These would make the older launcher do so, or change what a program does.
    for variable in ["PYLAUNCHER_ALLOW_INSTALL", "PYTHONINSPECT", "PYTHONOPTIMIZE"] {
        command.env_remove(variable);
    }
    if cfg!(windows) {
        // Anaconda's numpy finds its libraries only by the PATH of Anaconda's own prompt.
        let libraries = python.with_file_name("Library").join("bin");
        let path = env::var_os("PATH").unwrap_or_default();
        if let Ok(path) = env::join_paths([libraries].into_iter().chain(env::split_paths(&path))) {
            command.env("PATH", path);
        }
    }
    command
}

/// The text of each of the recorder's modules, by its name.
fn recorder_modules() -> BTreeMap<&'static str, &'static str> {
    let module = |file: &'static include_dir::File| {
        Some((file.path().to_str()?.strip_suffix(".py")?, file.contents_utf8()?))
    };
    RECORDER.files().filter_map(module).filter(|(name, _)| name.starts_with("ariane_")).collect()
}
