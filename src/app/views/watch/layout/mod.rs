//! Shares a room between panes, by what each holds. It serves Watch, Practise and My program.
//!
//! Invariant: a [`Need`] depends on the run and never on the step, so nothing moves while stepping.

mod arrangement;
mod need;
mod plan;

use std::collections::HashMap;

use egui::{CursorIcon, Id, Rect, Sense, Ui};

pub use self::arrangement::Slot;
use self::arrangement::{ACROSS, Arrangement};
pub use self::need::{Contents, Drawing, Need};
use self::plan::{Plan, Request};
use crate::scene::Ink;
use crate::widgets::projection::Projection;
use crate::widgets::tokens::space::GAP;
use crate::widgets::{UiExt, panel};

/// How many plans are remembered: a view asks for less, up to twice, if its panes lack room.
const PLANS_KEPT: usize = 3;

#[derive(Default)]
pub struct Layout {
    /// The latest plans, since finding one takes too long to be done at every frame.
    plans: Vec<(Request, Plan)>,
    /// The shares that the user has dragged, by the identity of their cut.
    dragged: HashMap<Id, f32>,
}

/// The panes of a plan, as they are being placed.
struct Placing<'a> {
    shares: std::slice::Iter<'a, f32>,
    dragged: &'a mut HashMap<Id, f32>,
    id: Id,
    cards: Vec<(Slot, Ui)>,
}

impl Layout {
    /// The next run is arranged afresh, but keeps the shares that were dragged.
    pub fn forget(&mut self) {
        self.plans.clear();
    }

    fn plan(&mut self, ui: &Ui, needs: Vec<(Slot, Need)>) -> Option<Plan> {
        let request = Request { room: ui.available_size().floor(), needs };
        if let Some((_, plan)) = self.plans.iter().find(|(known, _)| *known == request) {
            return Some(plan.clone());
        }
        // A choice made in a pane's header, such as that of a dialect, leaves the pane where it is.
        let is_alike =
            |known: &Request| known.room == request.room && known.slots() == request.slots();
        let before = self.plans.iter().rfind(|(known, _)| is_alike(known));
        let before = before.filter(|_| !Projection::is_on(ui));
        let kept = before.and_then(|(_, plan)| request.plan(vec![plan.arrangement.clone()]));
        let plan = match kept {
            Some(plan) if plan.is_roomy => plan,
            _ => request.plan(Arrangement::all(&request.slots()))?,
        };
        self.plans.push((request, plan.clone()));
        self.plans.drain(..self.plans.len().saturating_sub(PLANS_KEPT));
        Some(plan)
    }

    /// Whether each of these panes could be read in what is left of `ui`.
    pub fn has_room_for(&mut self, ui: &Ui, needs: &[(Slot, Need)]) -> bool {
        self.plan(ui, needs.to_vec()).is_none_or(|plan| plan.is_roomy)
    }

    /// Cuts what is left of `ui` into cards, in reading order. The gaps between them can be dragged.
    pub fn cards(&mut self, ui: &mut Ui, needs: Vec<(Slot, Need)>) -> Vec<(Slot, Ui)> {
        let Some(plan) = self.plan(ui, needs) else { return Vec::new() };
        let mut placing = Placing {
            shares: plan.shares.iter(),
            dragged: &mut self.dragged,
            id: ui.scope_id().with((&plan.arrangement, Projection::is_on(ui))),
            cards: Vec::new(),
        };
        let room = ui.available_rect_before_wrap();
        placing.place(ui, &plan.arrangement, room);
        placing.cards
    }
}

impl Placing<'_> {
    fn place(&mut self, ui: &mut Ui, arrangement: &Arrangement, room: Rect) {
        let (axis, parts) = match arrangement {
            Arrangement::One(slot) => return self.cards.push((*slot, card(ui, *slot, room))),
            Arrangement::Cut { axis, parts } => (*axis, parts),
        };
        let id = self.id.with(self.shares.len());
        let planned = self.shares.next().copied().unwrap_or(0.5);
        let share = self.dragged.get(&id).copied().unwrap_or(planned);
        let [mut first, mut second, mut gap] = [room; 3];
        first.max[axis] = room.min[axis] + (share * room.size()[axis].floor()).round();
        second.min[axis] = first.max[axis] + GAP;
        gap.min[axis] = first.max[axis];
        gap.max[axis] = second.min[axis];

        let icon = if axis == ACROSS { CursorIcon::ResizeColumn } else { CursorIcon::ResizeRow };
        let handle = ui.interact(gap, id, Sense::CLICK | Sense::DRAG).on_hover_cursor(icon);
        if handle.double_clicked() {
            self.dragged.remove(&id);
        } else if let Some(pointer) = handle.interact_pointer_pos().filter(|_| handle.dragged()) {
            let share = (pointer[axis] - GAP / 2.0 - room.min[axis]) / room.size()[axis];
            self.dragged.insert(id, share.clamp(0.15, 0.85));
            ui.painter().rect_filled(gap.shrink(2.5), 2, ui.ink(Ink::Path));
        }
        self.place(ui, &parts[0], first);
        self.place(ui, &parts[1], second);
    }
}

/// On the stage, only panes of text have a frame.
fn card(ui: &mut Ui, slot: Slot, room: Rect) -> Ui {
    let is_text = matches!(slot, Slot::Code | Slot::Stack | Slot::Output);
    if is_text || !Projection::is_on(ui) {
        panel::paint_card(ui, room);
    }
    let mut card = panel::region(ui, &format!("{slot:?}"), room.shrink(1.0));
    card.shrink_clip_rect(card.max_rect());
    card
}
