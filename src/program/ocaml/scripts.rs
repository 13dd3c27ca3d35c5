//! The OCaml code that Ariane types into the toplevel. That compiles it at every run, so each task
//! only gets the files that it needs.

use include_dir::{Dir, include_dir};

use crate::program::running::Version;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/ocaml");

// Each file uses only those before it.
const COMPILING: &str = "text stream shape compiler typing node phrases rewriting toplevel";
const RECORDING: &str = "values calls console functions outline plan sites ending running";
const LOADING: &str = "lab/datum lab/memory lab/request lab/program lab/lending lab/part";
const CALLING: &str =
    "lab/clock lab/callable lab/outcome lab/cases lab/prints lab/solution lab/task";
const PREPARING: &str = "lab/sheet lab/harvest lab/preparing";
const CHECKING: &str =
    "lab/agreement lab/attempt lab/failures lab/descent lab/trial lab/notes lab/checking";

#[derive(Clone, Copy, Debug)]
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

    /// Phrases that define the module `Ariane`, which holds a module for each file.
    pub fn text(self, version: Version) -> String {
        let has_old_types = version < (Version { major: 4, minor: 14 });
        let module = |stem: &str| {
            let suffix = if stem == "compiler" && has_old_types { "_4_13" } else { "" };
            let path = format!("{stem}{suffix}.ml");
            let code = FILES.get_file(&path).and_then(|file| file.contents_utf8());
            let code = code.expect("each script names its own files");
            let (initial, rest) = stem.trim_start_matches("lab/").split_at(1);
            format!("module {}{rest} = struct\n# 1 \"{path}\"\n{code}end\n", initial.to_uppercase())
        };
        let modules = String::from_iter(self.files().map(module));
        format!("#load \"ocamlcommon.cma\";;\nmodule Ariane = struct\n{modules}end;;\n")
    }
}
