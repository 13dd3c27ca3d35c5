//! Asks each Python of the PC what it is, and chooses among them.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::Python;
use super::places::candidates;
use super::running::command;
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::Error;
use crate::message;
use crate::program::running::{Interpreter, Release, Version, probing};

const OLDEST: Version = Version { major: 3, minor: 8 };

/// Python 2 runs this script too, so that it can be told apart from something that is not Python.
const QUESTION: &str = "\
import sys
sys.path[:] = [folder for folder in sys.path if folder]
import json
version = list(sys.version_info[:2])
has_numpy = False
if version >= [3, 4]:
    import importlib.util
    has_numpy = importlib.util.find_spec('numpy') is not None
print(json.dumps({'path': sys.executable, 'version': version, 'has_numpy': has_numpy}))
";

#[derive(Deserialize)]
struct ProbeReply {
    path: PathBuf,
    version: Version,
    has_numpy: bool,
}

/// The Python that the user has chosen, or else the newest.
pub fn find(chosen: Option<&Path>, cancel_check: CancelCheck) -> Result<Interpreter, Error> {
    let Some(path) = chosen else {
        let answers = ask(&candidates(), cancel_check)?;
        return newest(answers)?.ok_or(message!("python-none").into());
    };
    let path = probing::as_chosen(path);
    let not_python = message!("python-not-there", path = path.display().to_string());
    newest(ask(&[path], cancel_check)?)?.ok_or(not_python.into())
}

/// Of two Pythons that have the same version, the first is taken.
fn newest(mut answers: Vec<ProbeReply>) -> Result<Option<Interpreter>, Error> {
    answers.sort_by_key(|answer| Reverse(answer.version));
    let Some(newest) = answers.first() else { return Ok(None) };
    if newest.version < OLDEST {
        let path = newest.path.display().to_string();
        let version = newest.version.to_string();
        return Err(message!("python-too-old", path = path, version = version).into());
    }
    let python = |answer: &ProbeReply| Interpreter {
        path: answer.path.clone(),
        release: Release { language: &Python, version: answer.version },
        fallback: None,
    };
    let with_numpy = answers.iter().find(|it| it.has_numpy && it.version >= OLDEST);
    let for_numpy = with_numpy.filter(|_| !newest.has_numpy).map(python).map(Box::new);
    Ok(Some(Interpreter { fallback: for_numpy, ..python(newest) }))
}

fn ask(paths: &[PathBuf], cancel_check: CancelCheck) -> Result<Vec<ProbeReply>, Cancelled> {
    let answers =
        probing::ask(paths, &|path| (command(path, QUESTION), String::new()), cancel_check)?;
    Ok(answers.into_iter().map(|(_, reply)| reply).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(path: &str, minor: u32, has_numpy: bool) -> ProbeReply {
        ProbeReply { path: path.into(), version: Version { major: 3, minor }, has_numpy }
    }

    #[test]
    fn the_newest_is_taken_and_the_newest_with_numpy_stands_by() {
        let answers = vec![
            answer("a", 9, true),
            answer("b", 13, false),
            answer("c", 10, true),
            answer("d", 13, false),
        ];
        let python = newest(answers).unwrap().unwrap();
        assert_eq!(python.path, Path::new("b"));
        assert_eq!(python.fallback.unwrap().path, Path::new("c"));
    }

    #[test]
    fn a_python_that_is_too_old_is_called_so_and_never_taken_for_its_numpy() {
        let too_old = message!("python-too-old", path = "a", version = "3.7");
        assert_eq!(newest(vec![answer("a", 7, true)]).err(), Some(too_old.into()));
        let python = newest(vec![answer("a", 7, true), answer("b", 8, false)]);
        let python = python.unwrap().unwrap();
        assert!(python.path == Path::new("b") && python.fallback.is_none());
    }
}
