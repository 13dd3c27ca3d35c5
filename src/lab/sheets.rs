//! A lab on paper: its questions, and a page of feedback for each student.

use super::table::{CheckedCopy, StudentRow};
use super::{Finding, Lab};
use crate::export::flow::{BODY, Flow, REMARK, line_height};
use crate::export::{Page, Paper};
use crate::i18n::{Localizer, Message, elided};
use crate::message;
use crate::scene::Lettering;
use crate::scene::fonts::Face;

const HEADING: Lettering = Lettering { size: 11.0, ..BODY }.bold();
const CODE: Lettering = Lettering { size: 9.0, face: Face::Code, ..BODY };
const BETWEEN_QUESTIONS: f32 = 12.0;
/// A heading keeps so many lines with it.
const LINES_UNDER_HEADING: f32 = 3.0;
/// A value that is longer, such as all the solutions of a search, loses its middle.
const LONGEST_VALUE: usize = 400;

fn write(flow: &mut Flow, text: &str, lettering: Lettering) {
    for line in text.lines() {
        flow.paragraph(line, lettering);
    }
}

/// An indented line is an example, whose columns must line up.
fn write_prose(flow: &mut Flow, text: &str) {
    for line in text.lines() {
        flow.paragraph(line, if line.starts_with([' ', '\t']) { CODE } else { BODY });
    }
}

fn say(flow: &mut Flow, message: Message, lettering: Lettering) {
    write(flow, &flow.localizer.tr(message), lettering);
}

fn begin_question(flow: &mut Flow, heading: &str) {
    flow.skip(BETWEEN_QUESTIONS);
    flow.make_room(line_height(HEADING) + LINES_UNDER_HEADING * line_height(BODY));
    flow.paragraph(heading, HEADING);
}

pub fn questions(lab: &Lab, paper: Paper, localizer: Localizer) -> Vec<Page> {
    let mut flow = Flow::new(paper.size(), localizer);
    flow.title(&lab.title);
    write_prose(&mut flow, &lab.introduction);
    if !lab.given_code.trim().is_empty() {
        begin_question(&mut flow, &localizer.tr(message!("sheet-given-code")));
        write(&mut flow, lab.given_code.trim(), CODE);
    }
    for (number, question) in (1_u32..).zip(lab.asked()) {
        begin_question(&mut flow, &localizer.tr(message!("sheet-question", number = number)));
        write(&mut flow, &question.heading, CODE);
        write_prose(&mut flow, &question.statement);
    }
    flow.into_pages()
}

fn write_finding(flow: &mut Flow, number: usize, finding: &Finding, copy: &CheckedCopy) {
    let localizer = flow.localizer;
    let source = &copy.source;
    let heading = format!("{number}. {}", localizer.tr(finding.headline(source.language)));
    if !finding.has_details() {
        flow.skip(BETWEEN_QUESTIONS / 2.0);
        return flow.paragraph(&heading, BODY);
    }
    begin_question(flow, &heading);
    for line in finding
        .failure()
        .iter()
        .flat_map(|it| it.lines(&finding.function, source.language, localizer))
    {
        let text = elided(&line.text, LONGEST_VALUE);
        let text = if text.contains('\n') { format!("\n{text}") } else { text };
        say(flow, message!("failure-labelled", label = line.label, text = text), CODE);
    }
    for sentence in
        finding.details(source).into_iter().chain(finding.hints(source.language, localizer))
    {
        say(flow, sentence, BODY);
    }
    if let Some(line) = finding.line_to_quote() {
        write(flow, &format!("{line}  {}", source.line(line).trim()), CODE);
    }
}

/// Each student starts on a page of their own.
pub fn feedback(lab: &Lab, rows: &[StudentRow], paper: Paper, localizer: Localizer) -> Vec<Page> {
    let pages_of = |row: &StudentRow| {
        let mut flow = Flow::new(paper.size(), localizer);
        flow.title(&row.name);
        write(&mut flow, &lab.title, REMARK);
        match &row.copy {
            Err(cause) => {
                say(&mut flow, message!("class-not-checked", cause = cause.clone()), BODY)
            }
            Ok(copy) => {
                say(&mut flow, copy.report.tally(), BODY);
                for (index, finding) in copy.report.findings.iter().enumerate() {
                    write_finding(&mut flow, index + 1, finding, copy);
                }
            }
        }
        flow.into_pages()
    };
    rows.iter().flat_map(pages_of).collect()
}
