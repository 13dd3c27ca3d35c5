//! Ariane's own OCaml code. The PC's OCaml compiles each script when it is first wanted, and
//! Ariane keeps the result in memory.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use include_dir::{Dir, include_dir};

use super::running::{literal, toplevel};
use crate::program::running::{Interpreter, Launch, RecordingFile, RunOptions, Version};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/ocaml");
const START: &str = include_str!("../../../assets/ocaml/start.ml");

// Each file uses only those before it.
const COMPILING: &str = "lists text stream shape compiler typing node phrases rewriting toplevel";
const RECORDING: &str =
    "values calls console functions outline plan sites expressions ending running";
const LOADING: &str = "lab/datum lab/memory lab/request lab/program lab/lending lab/part";
const CALLING: &str =
    "lab/clock lab/signature lab/callable lab/outcome lab/cases lab/prints lab/solution lab/task";
const PREPARING: &str = "lab/sheet lab/harvest lab/preparing";
const CHECKING: &str =
    "lab/agreement lab/attempt lab/failures lab/descent lab/trial lab/notes lab/checking";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Script {
    Recorder,
    /// The recorder, for one case of a lab.
    RecorderOfCase,
    Preparer,
    Checker,
}

impl Script {
    pub const ALL: [Self; 4] =
        [Self::Recorder, Self::RecorderOfCase, Self::Preparer, Self::Checker];

    fn files(self) -> impl Iterator<Item = &'static str> {
        let groups: &[&str] = match self {
            Self::Recorder => &[COMPILING, RECORDING],
            Self::RecorderOfCase => &[COMPILING, RECORDING, LOADING, "lab/staging"],
            Self::Preparer => &[COMPILING, LOADING, CALLING, PREPARING],
            Self::Checker => &[COMPILING, LOADING, CALLING, CHECKING],
        };
        groups.iter().flat_map(|group| group.split(' '))
    }

    /// The source of the module `Ariane`, which holds a module for each file.
    pub fn source(self, version: Version) -> String {
        let has_old_types = version < (Version { major: 4, minor: 14 });
        let module = |stem: &str| {
            let suffix = if stem == "compiler" && has_old_types { "_4_13" } else { "" };
            let path = format!("{stem}{suffix}.ml");
            let code = FILES.get_file(&path).and_then(|file| file.contents_utf8());
            let code = code.expect("each script names its own files");
            let (initial, rest) = stem.trim_start_matches("lab/").split_at(1);
            format!("module {}{rest} = struct\n# 1 \"{path}\"\n{code}end\n", initial.to_uppercase())
        };
        self.files().map(module).collect()
    }

    /// Runs `call`, which applies one of the script's functions and so ends the process.
    pub(super) fn run(
        self,
        call: &str,
        ocaml: &Interpreter,
        launch: &Launch,
    ) -> io::Result<RecordingFile> {
        let compiled = match self.compiled(ocaml, launch)? {
            Ok(compiled) => compiled,
            Err(failed) => return Ok(failed),
        };
        let loading = format!("Ariane_start.load ();;\n{compiled}");
        start(&loading, &format!("Ariane.{call}"), ocaml, launch)
    }

    /// The lines that `load` reads, or else the run of the compiler, which tells how it has ended.
    fn compiled(
        self,
        ocaml: &Interpreter,
        launch: &Launch,
    ) -> io::Result<Result<String, RecordingFile>> {
        static KEPT: Mutex<BTreeMap<(PathBuf, Version, Script), String>> =
            Mutex::new(BTreeMap::new());
        let kept = || KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (ocaml.path.clone(), ocaml.release.version, self);
        if let Some(compiled) = kept().get(&key) {
            return Ok(Ok(compiled.clone()));
        }
        let source = literal(&self.source(ocaml.release.version));
        let call = format!("Ariane_start.compile Maindriver.main {source}");
        // The limits of a case that is watched would not leave the time for this.
        let unhurried = Launch { options: &RunOptions::default(), ..*launch };
        let output = start("#load \"ocamlbytecomp.cma\";;\n", &call, ocaml, &unhurried)?;
        let files = output.with_lines(compiled_files_in).unwrap_or_default();
        if files.len() != 2 || (launch.cancel_check)().is_err() {
            return Ok(Err(output));
        }
        kept().insert(key, files.concat());
        Ok(Ok(files.concat()))
    }
}

/// Each is a line, with its end.
fn compiled_files_in(output: &mut dyn Read) -> Vec<String> {
    let lines = BufReader::new(output).lines().map_while(Result::ok);
    lines.filter_map(|line| Some(format!("{}\n", line.strip_prefix("compiled ")?))).collect()
}

/// `call` is on one line. The last phrase is only reached if those before it have failed.
fn start(
    loading: &str,
    call: &str,
    ocaml: &Interpreter,
    launch: &Launch,
) -> io::Result<RecordingFile> {
    let script = format!(
        "#load \"ocamlcommon.cma\";;\nmodule Ariane_start = struct\n{START}end;;\n{loading}\
        Ariane_start.execute_next_line ();;\n{call};;\n\
        prerr_endline \"Ariane's recorder does not work in this version\"; exit 3;;"
    );
    launch.record(ocaml, toplevel(&ocaml.path), script)
}
