//! One picture, alone on its page under its title.

use emath::{Rect, Vec2, pos2, vec2};

use super::flow::{self, Flow, REMARK, line_height};
use super::{Page, Paper, Print};
use crate::i18n::Message;
use crate::scene::board::RULER;
use crate::scene::{Ink, Lettering, Scene, Switches};
use crate::watch::tree::LegendEntry;

/// The room for a caption and a legend.
const FOOT: f32 = 44.0;

pub struct Picture<'a> {
    pub extent: Rect,
    /// The most points for one unit, so that a tree of one node does not fill the page.
    pub largest_unit: f32,
    pub switches: &'a Switches,
    pub draw: &'a dyn Fn(&mut Scene),
    /// The caption and the legend are only printed on paper.
    pub caption: Option<Message>,
    pub legend: Vec<LegendEntry>,
}

impl<'a> Picture<'a> {
    pub fn of_board(extent: Rect, switches: &'a Switches, draw: &'a dyn Fn(&mut Scene)) -> Self {
        Self { extent, largest_unit: 190.0, switches, draw, caption: None, legend: Vec::new() }
    }

    /// About what a picture gets of the paper, upright and on its side.
    pub(super) fn rooms(paper: Paper) -> [Vec2; 2] {
        const FOR_TITLE: f32 = 30.0;
        let around = Vec2::splat(2.0 * flow::MARGIN) + vec2(0.0, FOR_TITLE + FOOT);
        [paper.size() - around, paper.size().yx() - around]
    }

    pub fn pages(&self, print: &Print) -> Vec<Page> {
        print.finish(match print.paper_for_picture() {
            Some(paper) => self.on_paper(paper, print),
            None => vec![self.cut_to_size(print)],
        })
    }

    fn on_paper(&self, paper: Paper, print: &Print) -> Vec<Page> {
        /// The paper is only turned on its side for a clear gain.
        const GAIN: f32 = 1.1;
        let unit_in = |room: Vec2| (room / self.extent.size()).min_elem().min(self.largest_unit);
        let [upright, on_side] = Self::rooms(paper).map(unit_in);
        let size = if on_side > GAIN * upright { paper.size().yx() } else { paper.size() };
        let mut flow = Flow::new(size, print.localizer);
        flow.title(&print.title);
        flow.make_room(flow.body.height() / 2.0);
        let foot = if self.caption.is_some() { FOOT } else { 0.0 };
        // The rulers may use the page's margins.
        let most = vec2(flow.width() + RULER, flow.remaining() - foot);
        let size = (self.extent.size() * unit_in(most) + Vec2::splat(2.0 * RULER)).min(most);
        let room = Rect::from_center_size(flow.take(size.y).center(), size);
        flow.page().picture(room, self.extent, self.switches, self.draw);
        if let Some(caption) = &self.caption {
            let centred = REMARK.aligned(emath::Align::Center);
            flow.paragraph(&print.localizer.tr(caption), centred);
            legend(&mut flow, &self.legend);
        }
        flow.into_pages()
    }

    fn cut_to_size(&self, print: &Print) -> Page {
        /// In points: a picture's usual side, the least for one of its squares, and its longest
        /// side.
        const USUAL_SIDE: f32 = 560.0;
        const SMALLEST_UNIT: f32 = 28.0;
        const LONGEST_SIDE: f32 = 4000.0;
        const NARROWEST: f32 = 320.0;
        const TITLE_MARGIN: f32 = 30.0;
        const ABOVE_TITLE: f32 = 15.0;
        let side = self.extent.size().max_elem();
        let unit = (USUAL_SIDE / side).clamp(SMALLEST_UNIT, self.largest_unit);
        let size = self.extent.size() * unit.min(LONGEST_SIDE / side) + Vec2::splat(2.0 * RULER);
        let size = size.max(vec2(NARROWEST, 0.0));

        let for_title = size.x - 2.0 * TITLE_MARGIN;
        let lettering = flow::title_lettering(&print.title, for_title);
        let lines = lettering.wrap(&print.title, for_title);
        let middle_of = |line: f32| ABOVE_TITLE + (line + 0.5) * line_height(lettering);
        let top = if lines.is_empty() { 0.0 } else { middle_of(lines.len() as f32 - 0.5).round() };
        let mut page = Page::new(size + vec2(0.0, top), print.localizer);
        page.ink(|scene| {
            for (index, line) in lines.iter().enumerate() {
                scene.text(pos2(size.x / 2.0, middle_of(index as f32)), line.trim_end(), lettering);
            }
        });
        let room = Rect::from_min_size(pos2(0.0, top), size);
        page.picture(room, self.extent, self.switches, self.draw);
        page
    }
}

/// Writes a legend on centred lines.
pub(super) fn legend(flow: &mut Flow, entries: &[LegendEntry]) {
    const MOST_ON_A_LINE: usize = 5;
    let lines = entries.len().div_ceil(MOST_ON_A_LINE).max(1);
    for line in entries.chunks(entries.len().div_ceil(lines).max(1)) {
        legend_line(flow, line);
    }
}

fn legend_line(flow: &mut Flow, entries: &[LegendEntry]) {
    const SIGN: f32 = 13.0;
    const BETWEEN: f32 = 12.0;
    let lettering = Lettering { ink: Ink::Muted, size: 8.0, ..REMARK };
    let names = Vec::from_iter(entries.iter().map(|entry| flow.localizer.tr(entry.name())));
    let width_of = |name: &String| SIGN + 2.0 + lettering.width(name) + BETWEEN;
    let strip = flow.take(SIGN + 4.0);
    let mut left = strip.center().x - (names.iter().map(width_of).sum::<f32>() - BETWEEN) / 2.0;
    for (entry, name) in entries.iter().zip(&names) {
        let sign =
            Rect::from_center_size(pos2(left + SIGN / 2.0, strip.center().y), Vec2::splat(SIGN));
        flow.page().figure(sign, LegendEntry::EXTENT, |scene| entry.draw(scene));
        flow.ink(|scene| scene.text(sign.right_center() + vec2(2.0, 0.0), name, lettering));
        left += width_of(name);
    }
}
