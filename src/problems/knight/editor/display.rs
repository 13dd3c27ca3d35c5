//! How a path is shown: the choice of lines or numbers, and the legend of its colours.

use egui::{Rect, RichText, Sense, Ui, vec2};

use crate::message;
use crate::problems::knight::path_picture::{NUMBERS_ONLY, PATH_ONLY};
use crate::scene::{Ink, Switches};
use crate::widgets::tokens::{space, text};
use crate::widgets::{UiExt, panel};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Display {
    Path,
    Numbers,
    Both,
}

pub fn section(ui: &mut Ui, switches: &mut Switches) {
    panel::section(ui, message!("section-show"));
    let mut display = match switches.is_on(NUMBERS_ONLY) {
        true => Display::Numbers,
        false if switches.is_on(PATH_ONLY) => Display::Path,
        false => Display::Both,
    };
    let options = [
        (Display::Path, PATH_ONLY.label.clone()),
        (Display::Numbers, NUMBERS_ONLY.label.clone()),
        (Display::Both, message!("knight-show-both")),
    ];
    if ui.segments(&mut display, &options) {
        switches.set(PATH_ONLY, display == Display::Path);
        switches.set(NUMBERS_ONLY, display == Display::Numbers);
    }
    legend(ui);
}

fn legend(ui: &mut Ui) {
    const BANDS: u8 = 51;
    let [first, last] =
        [message!("knight-legend-first"), message!("knight-legend-last")].map(|end| ui.tr(end));
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = text::SMALL;
        ui.horizontal(|ui| {
            ui.label(RichText::new(first).small().weak());
            let last_width = ui.text_width(&last, egui::FontId::proportional(text::SMALL));
            let width = ui.available_width() - last_width - space::GAP;
            let (bar, _) = ui.allocate_exact_size(vec2(width, space::GAP), Sense::hover());
            for band in 0..=BANDS {
                let left = egui::lerp(bar.x_range(), f32::from(band) / f32::from(BANDS + 1));
                let rest = Rect::from_x_y_ranges(left..=bar.right(), bar.y_range());
                ui.painter().rect_filled(rest, 0, ui.ink(Ink::Tour(band * (u8::MAX / BANDS))));
            }
            ui.label(RichText::new(last).small().weak());
        });
    });
}
