//! Starts OCaml's toplevel, and types one of Ariane's scripts and the program into it.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, io};

use serde_json::{Value, json};

use super::Script;
use crate::i18n::joined;
use crate::program::running::{Interpreter, Launch, Limits, RecordingFile};

/// An OCaml string. It is all in ASCII, so that no console can spoil it.
pub fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        if (b' '..=b'~').contains(&byte) && !b"\"\\".contains(&byte) {
            literal.push(byte.into());
        } else {
            write!(literal, "\\{byte:03}").expect("a string takes any text");
        }
    }
    literal + "\""
}

/// `request`, in `assets/ocaml/running.ml`.
fn request(launch: &Launch) -> String {
    let options = launch.options;
    let optional = |text: &Option<String>| match text {
        Some(text) => format!("Some {}", literal(text)),
        None => "None".to_owned(),
    };
    let fields = [
        ("source", literal(&launch.source.text())),
        ("wanted", optional(&options.function)),
        ("given_call", optional(&options.call)),
        ("answers", format!("[{}]", joined(options.answers.iter().map(|it| literal(it)), "; "))),
        ("inside", format!("[{}]", joined(options.inside.iter().map(u32::to_string), "; "))),
        ("most_calls", options.limits.calls.to_string()),
        ("most_output", Limits::OUTPUT_BYTES.to_string()),
    ];
    format!("{{ {} }}", joined(fields.map(|(name, value)| format!("{name} = {value}")), "; "))
}

/// JSON, as `assets/ocaml/lab/request.ml` reads it.
fn as_datum(json: &Value) -> String {
    match json {
        Value::Null => "None".to_owned(),
        Value::Bool(_) | Value::Number(_) => json.to_string(),
        Value::String(text) => literal(text),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(as_datum), "; ")),
        Value::Object(fields) => {
            let pair =
                |(name, value): (&String, _)| format!("({}, {})", literal(name), as_datum(value));
            format!("[{}]", joined(fields.iter().map(pair), "; "))
        }
    }
}

pub fn run(ocaml: &Interpreter, launch: &Launch) -> io::Result<RecordingFile> {
    let request = request(launch);
    let Some(case) = &launch.options.case else {
        return Script::Recorder.run(&format!("Running.run {request}"), ocaml, launch);
    };
    let case = literal(&as_datum(&json!(case)));
    let call = format!("Running.run ~phrases_of:(Ariane.Staging.phrases_of {case}) {request}");
    Script::RecorderOfCase.run(&call, ocaml, launch)
}

pub fn do_lab_task(
    ocaml: &Interpreter,
    launch: &Launch,
    mut task: Value,
) -> io::Result<RecordingFile> {
    task["source"] = json!(launch.source.text());
    let (script, module) = if task["task"] == "prepare" {
        (Script::Preparer, "Preparing")
    } else {
        (Script::Checker, "Checking")
    };
    // A string is read far sooner than a value of that size is compiled.
    let call = format!("Task.run Ariane.{module}.run {}", literal(&as_datum(&task)));
    script.run(&call, ocaml, launch)
}

/// It reads its phrases from standard input, so no path has to be translated for WSL.
pub fn toplevel(path: &Path) -> Command {
    let mut command = Command::new(path);
    if path.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("wsl")) {
        // Only a login shell has opam's switch on its PATH.
        command.args(["--exec", "bash", "-lc", "exec ocaml \"$@\"", "ocaml"]);
    }
    command.args(["-no-version", "-noprompt", "-noinit", "-w", "-a", "-I", "+compiler-libs"]);
    // An OCaml that is not on the PATH, or that has been moved, does not find its own parts.
    let folder = path.parent().unwrap_or(path);
    let prefix = folder.parent().unwrap_or(path);
    let libraries = [prefix.join("lib").join("ocaml"), prefix.join("lib")];
    if let Some(library) = libraries.iter().find(|it| it.join("stdlib.cma").is_file()) {
        command.env("OCAMLLIB", library).env("OCAML_PREFIX", prefix);
        let others = env::var_os("PATH").unwrap_or_default();
        let folders = [folder.to_owned()].into_iter().chain(env::split_paths(&others));
        command.env("PATH", env::join_paths(folders).unwrap_or_else(|_| others.clone()));
    }
    command
}
