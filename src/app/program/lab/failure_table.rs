//! A call that fails, with what was expected and what came, one above the other.

use egui::text::{LayoutJob, TextFormat};
use egui::{FontId, Label, RichText, Stroke, Ui, vec2};

use crate::i18n::elided;
use crate::lab::{Difference, Failure, FailureLine, Finding, Got};
use crate::program::language::AnyLanguage;
use crate::scene::Ink;
use crate::widgets::UiExt;
use crate::widgets::tokens::{space, text};

/// Laying out more would slow the window down. The middle gives way to an ellipsis.
const LONGEST: usize = 1500;

/// A board has a line for each row, and a flat grid of 9 by 9 too.
fn laid_out(text: &str) -> String {
    const SHORT: usize = 36;
    if text.len() <= SHORT || text.contains('\n') {
        return text.to_owned();
    }
    if text.contains("|]; [|") {
        return text.replace("[|[|", "[|\n[|").replace("|]; [|", "|];\n[|");
    }
    let is_grid = |list: &str| list.split(", ").count() == 81 && list.len() == 3 * 81 - 2;
    let rows_of = |list: &str| {
        Vec::from_iter(list.as_bytes().chunks(27).map(String::from_utf8_lossy)).join("\n")
    };
    let mut laid = String::new();
    for piece in text.split_inclusive(['[', ']']) {
        match piece.strip_suffix(']').filter(|list| is_grid(list)) {
            Some(list) => laid += &format!("\n{}]", rows_of(list)),
            None => laid += piece,
        }
    }
    match laid.split_once("[[") {
        Some((before, rows)) if rows.contains("], [") && !before.is_empty() => {
            format!("{before}[\n[{}", rows.replace("], [", "],\n["))
        }
        _ => laid.replace("], [", "],\n ["),
    }
}

/// How many bytes the two texts share at their start, up to a whole word. Brackets of any kind are
/// alike.
fn shared_start(one: &str, other: &str) -> usize {
    let kind = |sign: char| match sign {
        '(' => '[',
        ')' => ']',
        other => other,
    };
    let same = one.chars().zip(other.chars()).take_while(|&(a, b)| kind(a) == kind(b));
    let length = same.map(|(sign, _)| sign.len_utf8()).sum();
    one[..length].trim_end_matches(char::is_alphanumeric).len()
}

/// The text, with its first word from `differs_at` on underlined.
fn job(ui: &Ui, text: &str, ink: Ink, differs_at: Option<usize>) -> LayoutJob {
    let plain = TextFormat::simple(FontId::monospace(text::NOTE), ui.ink(ink));
    let from = differs_at.unwrap_or(text.len());
    let start = text[from..].find(char::is_alphanumeric).map_or(text.len(), |it| from + it);
    let end =
        text[start..].find(|it: char| !it.is_alphanumeric()).map_or(text.len(), |it| start + it);
    let marked = TextFormat {
        underline: Stroke::new(2.0, ui.ink(ink)),
        background: ui.ink(Ink::Trying),
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    job.append(&text[..start], 0.0, plain.clone());
    job.append(&text[start..end], 0.0, marked);
    job.append(&text[end..], 0.0, plain);
    job
}

/// Whether the table would push what follows it out of sight.
fn is_tall(function: &str, failure: &Failure, language: AnyLanguage) -> bool {
    const MOST_SIGNS: usize = 150;
    let got = failure.got_text(language).unwrap_or_default();
    let texts = [&failure.call(function, language), &failure.expected, &got];
    texts.iter().map(|text| text.len()).sum::<usize>() > MOST_SIGNS
        || texts.iter().any(|text| laid_out(text).contains('\n'))
}

/// The finding's failure, if it has one, and the sentences that go with it.
pub fn show_with(
    ui: &mut Ui,
    finding: &Finding,
    language: AnyLanguage,
    sentences: impl FnOnce(&mut Ui),
) {
    let Some(failure) = finding.failure() else { return sentences(ui) };
    if is_tall(&finding.function, failure, language) {
        sentences(ui);
        show(ui, &finding.function, failure, language);
    } else {
        show(ui, &finding.function, failure, language);
        sentences(ui);
    }
}

fn show(ui: &mut Ui, function: &str, failure: &Failure, language: AnyLanguage) {
    let mut lines = failure.lines(function, language, ui.localizer());
    for line in &mut lines {
        line.text = elided(&laid_out(&line.text), LONGEST);
    }
    let [.., expected, got] = &lines[..] else { return };
    let has_place =
        matches!((&failure.got, &failure.difference), (Got::Value(_), Some(Difference::At { .. })));
    let differs_at = has_place.then(|| shared_start(&expected.text, &got.text));
    let labels = lines
        .iter()
        .map(|line| ui.text_width(&ui.tr(&line.label), FontId::proportional(text::NOTE)));
    let for_labels = labels.fold(0.0, f32::max) + space::GAP;
    for (from_end, FailureLine { label, text }) in (0..lines.len()).rev().zip(&lines) {
        let job = match from_end {
            0 => job(ui, text, Ink::Refused, differs_at),
            1 => job(ui, text, Ink::Solution, differs_at),
            _ => job(ui, text, Ink::Given, None),
        };
        let label = RichText::new(ui.tr(label)).size(text::NOTE).color(ui.ink(Ink::Muted));
        // A board needs the whole width, or its rows would wrap.
        if text.contains('\n') {
            ui.label(label);
            ui.add(Label::new(job).wrap());
            continue;
        }
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            let width = ui.label(label).rect.width();
            ui.add_space(for_labels - width);
            ui.add(Label::new(job).wrap());
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_written_row_by_row() {
        let board = "f([[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0]], 2)";
        assert_eq!(laid_out(board), "f([\n[0, 1, 0, 0],\n[0, 0, 0, 1],\n[1, 0, 0, 0]], 2)");
        assert_eq!(laid_out(&format!("g({:?})", [7; 81])).lines().count(), 10);
        let matrix = "f [|[|0; 1; 0; 0|]; [|0; 0; 0; 1|]|] 2";
        assert_eq!(laid_out(matrix), "f [|\n[|0; 1; 0; 0|];\n[|0; 0; 0; 1|]|] 2");
    }

    #[test]
    fn a_difference_starts_with_its_number_whatever_the_brackets() {
        assert_eq!(shared_start("(2, 41, 5)", "[2, 42]"), 4);
    }
}
