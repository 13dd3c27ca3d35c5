//! Which Python runs a program, and what is said when it is too old.

use ariane::program::Standing;
use ariane::program::recording::Ending;

use super::{COUNT_DOWN, python, run};
use crate::programs::running::with_numpy;
use crate::programs::said;

#[test]
#[ignore = "needs Python; .ci/run runs it"]
fn a_program_that_needs_a_later_python_is_told_so_and_not_accused() {
    let version = python().release.version;
    for (minor, lines) in [
        (9, "from functools import cache"),
        (9, "sizes: list[int] = []"),
        (10, "size: int | None = None"),
        (10, "match 1:\n  case 1: pass"),
        (10, "(5).bit_count()"),
        (11, "from typing import Self"),
        (12, "import itertools\nitertools.batched([], 2)"),
        (12, "type Board = list"),
        (13, "import copy\ncopy.replace"),
        (14, "class Node:\n  def copy(self) -> Node: pass"),
    ] {
        let analysis = run(&format!("{COUNT_DOWN}f(3)\n{lines}\n"));
        if version.minor >= minor {
            assert_eq!(analysis.recording.ending, Ending::Finished, "{lines}");
            continue;
        }
        let words = format!(
            "Python {version} is too old for this program. Install or choose Python 3.{minor} "
        );
        assert!(said(&analysis).starts_with(&words), "{}", said(&analysis));
        assert_eq!(analysis.verdict().standing, Standing::Unknown);
    }
}

#[cfg(unix)]
mod stand_ins {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::path::{Path, PathBuf};
    use std::process::Command;

    use super::*;
    use crate::command_line::{argument, refuses};
    use crate::programs::path_of;

    /// A script that claims a version, and hands programs to the real Python. It gives no answer to
    /// a probe that would let Windows' install manager download something.
    fn stand_in(folder: &Path, name: &str, minor: u32, has_numpy: bool) -> PathBuf {
        let real = with_numpy().path;
        let answer =
            serde_json::json!({ "path": real, "version": [3, minor], "has_numpy": has_numpy });
        let script = format!(
            "#!/bin/sh\n[ \"$PYTHON_MANAGER_AUTOMATIC_INSTALL\" = false ] && echo '{answer}'\n"
        );
        let path = folder.join(name);
        fs::write(&path, script).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    #[test]
    #[ignore = "needs Python; .ci/run runs it"]
    fn the_newest_runs_a_program_unless_it_imports_numpy_which_only_an_older_one_has() {
        let folder = tempfile::tempdir().unwrap();
        stand_in(folder.path(), "python3", 97, true);
        stand_in(folder.path(), "python3.12", 99, false);
        stand_in(folder.path(), "python", 98, true);
        for (first_line, version) in [("# import numpy", "3.99"), ("import numpy", "3.98")] {
            let program = folder.path().join("a.py");
            fs::write(&program, format!("{first_line}\n{COUNT_DOWN}f(3)\n")).unwrap();
            let mut command = Command::new(env!("CARGO_BIN_EXE_ariane-cli"));
            command.env("PATH", folder.path()).args(["check", "--json"]).arg(program);
            let output = command.output().unwrap().stdout;
            let row: serde_json::Value = serde_json::from_slice(&output).unwrap();
            assert!(row["python"] == version && row["calls"] == 4, "{row}");
        }
    }

    #[test]
    #[ignore = "needs Python; .ci/run runs it"]
    fn a_python_that_is_too_old_for_ariane_is_said_to_be_so() {
        let folder = tempfile::tempdir().unwrap();
        let old = argument(&stand_in(folder.path(), "python3", 7, false));
        let program = argument(&path_of("samples/hanoi_stacks.py"));
        refuses(&format!("check {program} --python {old}"), "is Python 3.7, which is too old");
    }
}
