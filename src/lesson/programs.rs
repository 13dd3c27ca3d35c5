//! The programs that a lesson's scenes show, as its file holds them. This is a released format:
//! see `docs/files.md`.

use std::sync::Arc;

use serde::Deserialize;

use super::writing::{items, text};
use crate::i18n::{Message, excerpt, joined};
use crate::message;
use crate::program::examples::{self, Example};
use crate::program::stored::{OwnProgram, StoredProgram};
use crate::program::{Hints, ProblemKind, ReadAs};
use crate::ron_text::{Fragment, syntax};

/// What `read_as` says of a program that is to have no board.
const NO_BOARD: &str = "none";
/// A lesson that names any other example cannot be opened by the release that brought version 2.
const EXAMPLES_OF_VERSION_2: &str = "factorial fibonacci fibonacci_memo merge_sort subset_sum \
    change maze queens bug_queens bug_sudoku bug_permutations";

/// The entries of the file's list `programs`. One that is faulty only costs the scenes that show it.
pub type ReadPrograms = [Result<Arc<OwnProgram>, Message>];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedProgram {
    name: String,
    code: Vec<String>,
    #[serde(default)]
    function: Option<String>,
    #[serde(default)]
    variable: Option<String>,
    #[serde(default)]
    read_as: Option<String>,
    checksum: u32,
    recording: String,
}

/// How a scene names a program: as an example, or by its rank in the list, from 1.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reference {
    #[serde(default)]
    example: Option<String>,
    #[serde(default)]
    own: Option<usize>,
    #[serde(default)]
    pub beside: Option<Box<Self>>,
}

impl Reference {
    pub fn resolve(
        &self,
        programs: &ReadPrograms,
        place: Fragment,
    ) -> Result<StoredProgram, Message> {
        match (&self.example, self.own) {
            (Some(name), None) => {
                Example::named(name).map(StoredProgram::Example).ok_or_else(|| {
                    let known = joined(examples::ALL.iter().map(|example| example.name), ", ");
                    place.refusal(message!(
                        "error-name-unknown",
                        name = excerpt(name),
                        known = known
                    ))
                })
            }
            (None, Some(rank)) => match rank.checked_sub(1).and_then(|index| programs.get(index)) {
                Some(program) => program.clone().map(StoredProgram::Own),
                None => Err(place.refusal(message!("lesson-error-no-program", number = rank))),
            },
            _ => Err(place.refusal(message!("lesson-error-reference"))),
        }
    }
}

/// The field by which a scene names the program. `own` is the list that the file will have.
pub fn reference_to(program: &StoredProgram, own: &[&OwnProgram]) -> String {
    match program {
        StoredProgram::Example(example) => format!("example: {:?}", example.name),
        StoredProgram::Own(program) => {
            format!("own: {}", 1 + own.iter().take_while(|&&it| *it != **program).count())
        }
    }
}

pub fn is_in_version_2(program: &StoredProgram) -> bool {
    let StoredProgram::Example(example) = program else { return false };
    EXAMPLES_OF_VERSION_2.split(' ').any(|name| name == example.name)
}

pub fn read(fragment: Fragment) -> Result<Arc<OwnProgram>, Message> {
    let SavedProgram { name, code, function, variable, read_as, checksum, recording } =
        fragment.parse(&syntax::options())?;
    let read_as = match read_as.as_deref() {
        None => ReadAs::Inferred,
        Some(NO_BOARD) => ReadAs::NoBoard,
        Some(name) => {
            let problem = ProblemKind::all().find(|it| it.name() == name);
            let unknown = || fragment.refusal(message!("error-problem", name = excerpt(name)));
            ReadAs::Problem(problem.ok_or_else(unknown)?)
        }
    };
    let code = String::from_iter(code.iter().flat_map(|line| [line, "\n"]));
    let hints = Hints { read_as, function, variable, is_known_wrong: false };
    let program = OwnProgram::new(&name, &code, recording.into(), hints);
    if program.checksum() != checksum {
        return Err(fragment.refusal(message!("lesson-error-edited", name = excerpt(&name))));
    }
    Ok(Arc::new(program))
}

pub fn to_ron(program: &OwnProgram) -> String {
    let Hints { read_as, function, variable, .. } = &program.hints;
    let read_as = match read_as {
        ReadAs::Inferred => None,
        ReadAs::NoBoard => Some(NO_BOARD),
        ReadAs::Problem(problem) => Some(problem.name()),
    };
    let lines = Vec::from_iter(program.source.lines().iter().map(|line| text(line)));
    let mut fields = vec![
        format!("name: {}", text(program.source.name())),
        format!("code: [{}]", items(&lines)),
    ];
    let hints = [
        ("function", function.as_deref()),
        ("variable", variable.as_deref()),
        ("read_as", read_as),
    ];
    fields.extend(hints.iter().filter_map(|&(field, it)| Some(format!("{field}: {}", text(it?)))));
    fields.push(format!("checksum: {}", program.checksum()));
    fields.push(format!("recording: {}", text(&program.recording)));
    format!("({})", items(&fields))
}
