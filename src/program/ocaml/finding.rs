//! Finds the OCamls of the PC, asks each what it is, and chooses among them.

use std::cmp::Reverse;
use std::env;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use serde::Deserialize;

use super::OCaml;
use super::running::toplevel;
use crate::cancel::CancelCheck;
use crate::error::Error;
use crate::io::disk::entries_of;
use crate::message;
use crate::program::running::probing::{self, command_folders, name_starts_with};
use crate::program::running::{Interpreter, Release, Version};

const OLDEST: Version = Version { major: 4, minor: 13 };

const QUESTION: &str = r#"
let has_compiler = ref false;;
let () = ignore (Some Ast_mapper.default_mapper); has_compiler := true;;
let () =
  Scanf.sscanf Sys.ocaml_version "%d.%d" (Printf.printf "\n{\"version\": [%d, %d], ");
  Printf.printf "\"has_compiler\": %b}\n" !has_compiler;
  exit 0;;"#;

#[derive(Deserialize)]
struct ProbeReply {
    version: Version,
    /// Whether it has compiler-libs.
    has_compiler: bool,
}

/// The folders that may hold an OCaml, besides those of the `PATH`.
fn other_folders() -> Vec<PathBuf> {
    let variable = |name: &str| env::var_os(name).map(PathBuf::from);
    let opam_roots = [
        variable("OPAMROOT"),
        env::home_dir().map(|home| home.join(".opam")),
        variable("LOCALAPPDATA").map(|folder| folder.join("opam")),
    ];
    let mut prefixes = Vec::from_iter(opam_roots.iter().flatten().flat_map(|it| entries_of(it)));
    let drive = variable("SystemDrive").map(|drive| drive.join(MAIN_SEPARATOR_STR));
    let homes = ["", "Desktop", "Documents"].map(|it| Some(env::home_dir()?.join(it)));
    let places = [drive, variable("ProgramFiles"), variable("ProgramFiles(x86)")];
    for folder in places.iter().chain(&homes).flatten().flat_map(|it| entries_of(it)) {
        if name_starts_with(&folder, &["wincaml", "maccaml", "ocaml"]) {
            prefixes.extend([folder.join("ocaml"), folder]);
        }
    }
    prefixes.into_iter().map(|prefix| prefix.join("bin")).collect()
}

fn files_named(name: &str, folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let mut files = Vec::from_iter(folders.iter().map(|folder| folder.join(&name)));
    let mut seen = std::collections::HashSet::new();
    files.retain(|file| file.canonicalize().is_ok_and(|target| seen.insert(target)));
    files
}

/// The OCaml that the user has chosen, or else the newest that can be used.
pub fn find(chosen: Option<&Path>, cancel_check: CancelCheck) -> Result<Interpreter, Error> {
    let ask = |paths: &[PathBuf]| {
        let start =
            |path: &Path| (toplevel(path), format!("#load \"ocamlcommon.cma\";;{QUESTION}"));
        probing::ask::<ProbeReply>(paths, &start, cancel_check)
    };
    let mut answers = match chosen {
        Some(path) => ask(&[probing::as_chosen(path)])?,
        None => ask(&files_named("ocaml", [command_folders(), other_folders()].concat()))?,
    };
    // Starting Linux takes seconds, so it is the last resort.
    if cfg!(windows) && answers.is_empty() && chosen.is_none() {
        answers = ask(&files_named("wsl", command_folders()))?;
    }
    answers.sort_by_key(|(_, it)| Reverse((it.has_compiler && it.version >= OLDEST, it.version)));
    let Some((path, ProbeReply { version, has_compiler })) = answers.into_iter().next() else {
        return Err(match chosen {
            Some(path) => message!("ocaml-not-there", path = path.display().to_string()),
            None => message!("ocaml-none"),
        }
        .into());
    };
    let shown = path.display().to_string();
    if version < OLDEST {
        return Err(message!("ocaml-too-old", path = shown, version = version.to_string()).into());
    }
    if !has_compiler {
        return Err(message!("ocaml-no-compiler", path = shown).into());
    }
    Ok(Interpreter { path, release: Release { language: &OCaml, version }, fallback: None })
}
