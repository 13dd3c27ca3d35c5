//! "And with n = 20?": what the goal costs on a board of another size.

use egui::{FontId, Rect, RichText, Sense, Ui, vec2};

use crate::compare;
use crate::compare::{RaceResult, Terms};
use crate::i18n::Message;
use crate::message;
use crate::model::{AlgorithmInfo, Board, Scaling};
use crate::scene::Ink;
use crate::widgets::style::bold;
use crate::widgets::tokens::{size, space, text};
use crate::widgets::{UiExt, fitted, panel, stepper};
use crate::worker::job::Job;

pub const HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct OtherSize {
    /// The size that the user has asked about, if any.
    pub size: Option<u16>,
    pub job: Option<Job<Vec<RaceResult>>>,
}

impl OtherSize {
    /// `own` holds the rivals' results on the current board.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        rivals: &[AlgorithmInfo],
        own: &[RaceResult],
        terms: Terms,
    ) {
        const QUESTION: f32 = 230.0;
        /// The size offered when the board has been edited and so has no size n.
        const USUAL_SIZE: u16 = 8;
        let card = ui.available_rect_before_wrap();
        panel::paint_card(ui, card);
        let room = card.shrink2(vec2(space::PADDING, 4.0));
        let (question, answers) = room.split_left_right_at_x(room.left() + QUESTION);
        let question = Rect::from_center_size(question.center(), vec2(QUESTION, size::CONTROL));
        let ui_for_question = &mut panel::line(ui, "question", question);
        let mut standings = own;
        if let Some(Scaling { size: own_size, sizes, board: resized }) = board.scaling() {
            let mut size = self.size.or(own_size).unwrap_or(USUAL_SIZE);
            ui_for_question
                .label(RichText::new(ui.tr(message!("compare-with-n"))).font(bold(text::BODY)));
            if stepper::show(ui_for_question, message!("compare-other-size"), &mut size, sizes) {
                *self = Self { size: Some(size), job: None };
            }
            if Some(size) != own_size {
                let job = self.job.get_or_insert_with(|| start(ui, resized(size), rivals, terms));
                standings = job.latest().map_or(&[], Vec::as_slice);
            }
        } else {
            ui_for_question
                .label(RichText::new(ui.tr(message!("compare-how-long"))).font(bold(text::BODY)));
        }
        let width = answers.width() / rivals.len() as f32;
        for (side, algorithm) in rivals.iter().enumerate() {
            let left = answers.left() + side as f32 * width;
            let room = answers.with_min_x(left).with_max_x(left + width - space::GAP);
            show_cost(ui, room, algorithm.title.clone(), standings.get(side));
        }
    }
}

fn start(ui: &Ui, board: Board, rivals: &[AlgorithmInfo], terms: Terms) -> Job<Vec<RaceResult>> {
    let rivals = rivals.to_vec();
    Job::start(ui.wake(), move |post| {
        compare::race(&board, &rivals, terms, &|| post.check_cancelled(), |so_far| {
            post.send(so_far)
        })
    })
}

fn show_cost(ui: &Ui, room: Rect, name: Message, standing: Option<&RaceResult>) {
    let localizer = ui.localizer();
    let (upper, lower) = room.split_top_bottom_at_fraction(0.54);
    let small = FontId::proportional(text::LEAD);
    let Some([nodes, remark]) = standing.and_then(|standing| standing.cost(localizer)) else {
        return fitted::write(ui, lower, &ui.tr(name), small, Ink::Muted);
    };
    fitted::write(ui, upper, &ui.tr(nodes), bold(text::TITLE), Ink::Given);
    let cost = message!("compare-cost-of", name = name, remark = remark);
    fitted::write(ui, lower, &ui.tr(cost), small, Ink::Given);
    if let Some(estimate) = standing.and_then(|standing| standing.estimate) {
        let response = ui.interact(room, ui.scope_id().with(room.left() as i32), Sense::hover());
        response.on_hover_text(ui.tr(estimate.told(localizer)));
    }
}
