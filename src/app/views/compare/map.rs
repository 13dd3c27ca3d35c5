//! The board coloured by what each of its variants costs.

use egui::{Ui, vec2};

use crate::compare::Trial;
use crate::i18n::Localizer;
use crate::message;
use crate::model::{Problem, Variant};
use crate::scene::{Ink, Lettering, Pen, Scene, Switches};
use crate::search::Outcome;
use crate::widgets::canvas::Camera;
use crate::widgets::{Click, UiExt};

pub fn rows<P>(
    localizer: Localizer,
    variants: &[Variant<P>],
    trials: &[Option<Trial>],
) -> Vec<Vec<String>> {
    let row = |(variant, trial): (&Variant<P>, &Option<Trial>)| {
        let report = &trial.as_ref()?.report;
        Some(vec![
            localizer.tr(&variant.name),
            localizer.tr(report.headline()),
            report.tally.nodes.to_string(),
        ])
    };
    let header = [message!("board"), message!("column-outcome"), message!("column-nodes")]
        .map(|label| localizer.tr(label))
        .to_vec();
    std::iter::once(header).chain(variants.iter().zip(trials).filter_map(row)).collect()
}

/// Returns the board that is clicked.
pub fn show<P: Problem>(
    ui: &mut Ui,
    camera: &mut Camera,
    board: &P,
    variants: &[Variant<P>],
    trials: &[Option<Trial>],
) -> Option<P> {
    ui.hint_label(&message!("map-help"));
    let switches = Switches::default();
    let mut canvas = camera.on_board(ui, board.extent(&switches));
    let window = canvas.window();
    let id = canvas.response.id.with("cursor");
    let mut cursor: Option<usize> = canvas.ui.data(|data| data.get_temp(id)).flatten();
    let mut picked = variants
        .iter()
        .enumerate()
        .filter(|(_, variant)| window.intersects(variant.place))
        .find_map(|(index, variant)| {
            canvas.hotspot(variant.place, index, &variant.name).clicked().then_some(index)
        });
    let places = Vec::from_iter(variants.iter().map(|variant| variant.place.center()));
    if canvas.browse(&places, &mut cursor) == Some(Click::Main) {
        picked = cursor;
    }
    canvas.ui.data_mut(|data| data.insert_temp(id, cursor));
    canvas.draw(&switches, |scene| {
        board.draw(scene, None);
        for (index, variant) in
            variants.iter().enumerate().filter(|(_, variant)| window.intersects(variant.place))
        {
            square(scene, variant, trials.get(index).and_then(Option::as_ref));
        }
        if let Some(variant) = cursor.and_then(|index| variants.get(index)) {
            scene.outline(variant.place, Pen::new(Ink::Path, scene.points(3.0)));
        }
    });
    canvas.finish();
    Some(variants.get(picked?)?.board.clone())
}

fn square<P>(scene: &mut Scene, variant: &Variant<P>, trial: Option<&Trial>) {
    let edge = Pen::new(Ink::Paper, 0.04);
    let Some(Trial { report, .. }) = trial else {
        return scene.tile(variant.place, 0.0, Ink::Paper, edge);
    };
    let depth = ((report.tally.nodes as f32).log10() - 1.0) / 8.0;
    let (fill, ink, sign) = match report.outcome {
        Outcome::Solved { .. } => (
            Ink::Ramp((depth * 255.0) as u8),
            if depth > 0.55 { Ink::Paper } else { Ink::Given },
            "✔",
        ),
        Outcome::Impossible(_) => (Ink::RefusedTint, Ink::Refused, "✘"),
        Outcome::Stuck => (Ink::Refused, Ink::Paper, "!"),
        Outcome::Stopped => (Ink::Backdrop, Ink::Muted, "❚❚"),
    };
    scene.tile(variant.place, 0.0, fill, edge);
    let count = scene.localizer.number(report.tally.nodes);
    scene.text(variant.place.center() - vec2(0.0, 0.18), sign, Lettering::new(ink, 0.3).bold());
    scene.text_within(
        variant.place.center() + vec2(0.0, 0.2),
        &count,
        0.88,
        Lettering::new(ink, 0.28),
    );
}
