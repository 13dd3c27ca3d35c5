//! Starts OCaml's toplevel, and types the recorder and the program into it.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;
use std::{env, io};

use crate::i18n::joined;
use crate::program::running::{Interpreter, Launch, Limits, RecordingFile, Version};

macro_rules! module {
    ($name:literal, $file:literal) => {
        concat!(
            "module ",
            $name,
            " = struct\n# 1 \"",
            $file,
            "\"\n",
            include_str!(concat!("../../../assets/ocaml/", $file)),
            "end\n"
        )
    };
}

/// The recorder, as one phrase. Each of its modules uses only those before it.
pub fn recorder(version: Version) -> String {
    let compiler = if version < (Version { major: 4, minor: 14 }) {
        module!("Compiler", "compiler_4_13.ml")
    } else {
        module!("Compiler", "compiler.ml")
    };
    let modules = [
        module!("Stream", "stream.ml"),
        module!("Shape", "shape.ml"),
        module!("Values", "values.ml"),
        module!("Calls", "calls.ml"),
        module!("Console", "console.ml"),
        compiler,
        module!("Typing", "typing.ml"),
        module!("Node", "node.ml"),
        module!("Phrases", "phrases.ml"),
        module!("Functions", "functions.ml"),
        module!("Outline", "outline.ml"),
        module!("Plan", "plan.ml"),
        module!("Sites", "sites.ml"),
        module!("Rewriting", "rewriting.ml"),
        module!("Ending", "ending.ml"),
        module!("Running", "running.ml"),
    ];
    format!("module Ariane = struct\n{}end;;\n", modules.concat())
}

/// An OCaml string. It is all in ASCII, so that no console can spoil it.
fn literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        if byte.is_ascii_alphanumeric() || byte == b' ' {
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

pub fn run(ocaml: &Interpreter, launch: &Launch) -> io::Result<RecordingFile> {
    // The last phrase is only reached if the recorder does not compile, or fails.
    let script = format!(
        "#load \"ocamlcommon.cma\";;\n{}let () = Ariane.Running.run {};;\n\
        prerr_endline \"Ariane's recorder does not work in this version\"; exit 3;;",
        recorder(ocaml.release.version),
        request(launch)
    );
    launch.record(ocaml, toplevel(&ocaml.path), script)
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
