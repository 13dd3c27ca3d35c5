//! A class's reports, side by side: what to go over together, and the cells of a spreadsheet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Finding, Lab, QuestionStanding, Report};
use crate::i18n::{Localizer, Message, elided};
use crate::message;
use crate::program::Source;
use crate::program::language::AnyLanguage;

/// A file with its report.
#[derive(Clone)]
pub struct CheckedCopy {
    pub source: Arc<Source>,
    pub report: Report,
}

pub struct StudentRow {
    pub name: String,
    /// The copy, or why it has not been checked.
    pub copy: Result<Arc<CheckedCopy>, Message>,
}

/// Several copies that have one question wrong in the same way, or have not begun it.
pub struct Topic {
    pub function: String,
    /// The indices of their rows.
    pub rows: Vec<usize>,
    pub sentence: Message,
}

fn likeness(finding: &Finding, language: AnyLanguage) -> Option<Option<[String; 2]>> {
    match finding.fault() {
        Some(fault) => Some(Some([
            fault.failure.call(&finding.function, language),
            fault.failure.got_text(language).unwrap_or_default(),
        ])),
        None => (finding.standing() == QuestionStanding::Missing).then_some(None),
    }
}

/// A long call or answer is left to the detail of a cell.
fn same_answer(short_call: &str, call: &str, got: &str, count: usize) -> Message {
    const LONGEST: usize = 40;
    let call = if call.len() > LONGEST { short_call } else { call };
    match got.trim() {
        "" => message!("topic-no-answer", count = count, call = call),
        got => message!(
            "topic-same-answer",
            count = count,
            call = call,
            got = elided(&got.replace('\n', " "), LONGEST)
        ),
    }
}

/// The wrong answers come first, and the most shared of them before the others.
pub fn topics(lab: &Lab, rows: &[StudentRow]) -> Vec<Topic> {
    let mut topics = Vec::new();
    for question in lab.asked() {
        let function = question.function.as_str();
        let mut groups: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, row) in rows.iter().enumerate() {
            let finding = row.copy.as_ref().ok().and_then(|copy| copy.report.of(function));
            if let Some(likeness) = finding.and_then(|it| likeness(it, lab.language)) {
                groups.entry(likeness).or_default().push(index);
            }
        }
        for (answer, rows) in groups.into_iter().filter(|(_, rows)| rows.len() > 1) {
            let count = rows.len();
            let sentence = match &answer {
                Some([call, got]) => {
                    same_answer(&lab.language.write_case(function, "…"), call, got, count)
                }
                None => message!("topic-not-begun", count = count, function = function),
            };
            topics
                .push((answer.is_none(), Topic { function: function.to_owned(), rows, sentence }));
        }
    }
    topics
        .sort_by_key(|(is_not_begun, topic)| (*is_not_begun, std::cmp::Reverse(topic.rows.len())));
    topics.into_iter().map(|(_, topic)| topic).collect()
}

/// The titles, and then a row for each student. The last cell tells all that is not right.
pub fn cells(lab: &Lab, rows: &[StudentRow], localizer: Localizer) -> Vec<Vec<String>> {
    let functions = Vec::from_iter(lab.asked().map(|question| question.function.clone()));
    let titles = [functions, vec![localizer.tr(message!("class-right"))]].concat();
    let line = |first: String, middle: Vec<String>, last: String| {
        [vec![first], middle, vec![last]].concat()
    };
    let mut lines = vec![line(
        localizer.tr(message!("class-student")),
        titles.clone(),
        localizer.tr(message!("class-finding")),
    )];
    for row in rows {
        let (standings, remarks) = match &row.copy {
            Err(cause) => (vec![String::new(); titles.len()], localizer.tr(cause)),
            Ok(copy) => {
                let CheckedCopy { source, report } = &**copy;
                let standings = report.findings.iter().map(|it| localizer.tr(it.label()));
                let wrong = report.findings.iter().filter(|it| it.has_details());
                (
                    standings.chain([report.count_right().to_string()]).collect(),
                    Vec::from_iter(wrong.map(|it| it.text(source, localizer))).join(" "),
                )
            }
        };
        lines.push(line(row.name.clone(), standings, remarks));
    }
    lines
}
