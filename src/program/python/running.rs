//! Starts Python, and gives it the recorder and the program.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, io};

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};

use crate::program::running::{Interpreter, Launch, Limits, RecordingFile};

static RECORDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/recorder");
static CHECKER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/checker");
const START: &str = include_str!("../../../assets/recorder/start.py");
/// The recorder's last line, if it leaves the program to another Python without running any of it.
const NEEDS_NUMPY: &str = "\"needs_numpy\"";

pub fn run(python: &Interpreter, launch: &Launch) -> io::Result<RecordingFile> {
    let options = launch.options;
    let request = json!({
        "main": "ariane_running",
        "is_notebook": launch.source.language.is_notebook(Path::new(launch.source.name())),
        "function": options.function,
        "call": options.call,
        "case": options.case,
        "answers": options.answers,
        "inside": options.inside,
        "most_calls": options.limits.calls,
        "most_output": Limits::OUTPUT_BYTES,
    });
    start(python, launch, request)
}

pub fn do_lab_task(
    python: &Interpreter,
    launch: &Launch,
    mut task: Value,
) -> io::Result<RecordingFile> {
    task["main"] = json!("ariane_checking");
    start(python, launch, task)
}

fn start(python: &Interpreter, launch: &Launch, mut request: Value) -> io::Result<RecordingFile> {
    request["modules"] = json!(modules());
    request["source"] = json!(launch.source.text());
    request["file"] = json!(launch.workplace.file.to_string_lossy());
    request["leaves_numpy_to_another"] = json!(python.fallback.is_some());
    let recording = launch.record(python, command(&python.path, START), request.to_string())?;
    match &python.fallback {
        Some(with_numpy) if recording.last_line() == NEEDS_NUMPY => {
            start(with_numpy, launch, request)
        }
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

/// The text of each module of the recorder and of the checker, by its name.
fn modules() -> BTreeMap<&'static str, &'static str> {
    let module = |file: &'static include_dir::File| {
        Some((file.path().to_str()?.strip_suffix(".py")?, file.contents_utf8()?))
    };
    RECORDER
        .files()
        .chain(CHECKER.files())
        .filter_map(module)
        .filter(|(name, _)| name.starts_with("ariane_"))
        .collect()
}
