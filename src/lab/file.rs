//! A lab's RON file, which `docs/labs.md` describes.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Key, Lab, Question, QuestionCases};
use crate::i18n::{Message, joined};
use crate::io::{cannot_open, disk};
use crate::message;
use crate::program::language::{self, USUAL};
use crate::program::with_line_feeds;
use crate::ron_text::diagnostics::{after_field, at};
use crate::ron_text::syntax::{self, LAB_VERSION};

/// A released format, in a lab's own file and in the autosave.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: u32,
    /// Python needs none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    #[serde(default)]
    title: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    introduction: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    given_code: String,
    questions: Vec<Question>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    solution: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cases: Option<Vec<QuestionCases>>,
}

impl Lab {
    pub fn read(path: &Path) -> Result<Self, Message> {
        disk::read_text(path).and_then(|text| Self::from_ron(&text)).map_err(cannot_open(path))
    }

    pub fn from_ron(text: &str) -> Result<Self, Message> {
        if !syntax::is_lab(text) {
            return Err(message!("lab-error-not-lab"));
        }
        let text = syntax::of_version(text, &[LAB_VERSION])?;
        let File { language, title, introduction, given_code, questions, solution, cases, .. } =
            syntax::parse(&text)?;
        let refusal = |field: &str, cause| at(&text, after_field(&text, field), cause);
        let language = match language {
            None => USUAL,
            Some(name) => language::named(&name).ok_or_else(|| {
                let known = joined(language::ALL.map(|it| it.name()), ", ");
                refusal("language", message!("lab-error-language", name = name, known = known))
            })?,
        };
        let mut names = BTreeSet::new();
        if let Some(repeated) = questions.iter().find(|it| !names.insert(&it.function)) {
            return Err(refusal(
                "questions",
                message!("lab-error-twice", function = repeated.function.as_str()),
            ));
        }
        let key = match (solution, cases) {
            (Some(solution), None) => Key::Solution(with_line_feeds(&solution)),
            (None, Some(cases)) => {
                let asked = questions.iter().filter(|it| it.is_asked).map(|it| &it.function);
                if !asked.eq(cases.iter().map(|it| &it.function)) {
                    return Err(refusal("cases", message!("lab-error-other-cases")));
                }
                Key::Cases(cases)
            }
            _ => return Err(message!("lab-error-no-key")),
        };
        Ok(Self { language, title, introduction, given_code, questions, key })
    }

    pub fn to_ron(&self) -> String {
        let Self { language, title, introduction, given_code, questions, key } = self.clone();
        let (solution, cases) = match key {
            Key::Solution(solution) => (Some(solution), None),
            Key::Cases(cases) => (None, Some(cases)),
        };
        let file = File {
            version: LAB_VERSION,
            language: (language != USUAL).then(|| language.name().to_owned()),
            title,
            introduction,
            given_code,
            questions,
            solution,
            cases,
        };
        // Code keeps its lines, and each case has one line.
        let style =
            ron::ser::PrettyConfig::new().new_line("\n").escape_strings(false).depth_limit(4);
        syntax::options().to_string_pretty(&file, style).expect("a lab is plain data") + "\n"
    }
}
