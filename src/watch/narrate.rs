//! Makes a [`Watchable`] of any backtracking rules that can explain their choices.

use emath::Rect;

use super::tree::{Branches, Branching, DrawSmall, GivenNode, SmallBoard};
use super::{Anchors, ArrayView, Call, ListingParams, Question, Teachable, Watchable, quiz};
use crate::engine::{Checkpoint, Closed, Event, Machine};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::{Ink, Pen, Scene};
use crate::search::backtracking::{Backtracking, Expansion, Rules};

pub trait Narrate: Rules + DrawSmall {
    fn root_label(&self) -> Option<Argument> {
        None
    }

    /// See [`Branching::level_name`].
    fn level_name(&self, depth: usize) -> Option<Message>;

    /// What this choice decides, if the depth alone does not tell. See [`Branching::decision`].
    fn decision(&self, _choice: Self::Choice) -> Option<Message> {
        None
    }

    /// See [`Branching::given_tree`].
    fn given_tree(&self) -> Option<GivenNode> {
        None
    }

    fn listing_params(&self) -> ListingParams;

    /// Whether a dead end at this depth is a complete state that fails its check, and not a call
    /// that has no candidate.
    fn checks_at(&self, _depth: usize) -> bool {
        true
    }

    /// A choice in a few characters. It may be one that was made and undone long ago.
    fn label(&self, choice: Self::Choice) -> Argument;
    /// Where a choice is on the board. Practise is answered by a click there, so every choice that
    /// the search can accept needs a place. Only one that is refused, such as a jump off the
    /// board, may have none.
    fn place(&self, choice: Self::Choice) -> Option<Rect>;

    /// See [`Teachable::rule`].
    fn rule(&self) -> Message;

    /// See [`Teachable::briefing`].
    fn briefing(&self) -> Vec<Message> {
        vec![self.rule()]
    }

    /// See [`Teachable::last_choice`].
    fn label_in_full(&self, choice: Self::Choice) -> Argument {
        self.label(choice)
    }

    /// What Practise asks of a call that has this choice among others.
    fn prompt(&self, choice: Self::Choice) -> Message;
    /// See [`Question::clue`].
    fn clue(&self) -> Option<Message> {
        None
    }

    /// Tells the student how to find whether a choice is accepted.
    fn hint(&self) -> Message;

    /// The answers that Practise offers, given a call's candidates. Any that is not one of them
    /// must be one that [`Self::refused`] can explain.
    fn offers(&self, candidates: Vec<Self::Choice>) -> Vec<Self::Choice> {
        candidates
    }

    /// The call at that depth, with its arguments. `entry` is the choice that led to it.
    fn heading(&self, depth: usize, entry: Option<Self::Choice>) -> Message;
    /// The loop variable of a call that is at this choice.
    fn variables(&self, choice: Self::Choice) -> Message;

    /// The narration of a choice, which has been applied already.
    fn accepted(&self, choice: Self::Choice) -> Message;
    /// Why the choice is refused. Rules that refuse nothing are never asked.
    fn refused(&self, choice: Self::Choice) -> Message;
    /// What is done to undo the choice, as the end of a sentence.
    fn undone(&self, choice: Self::Choice) -> Message;

    /// Tells of a dead end or a deduction.
    fn noticed(&self, _event: Event) -> Message {
        message!("step-dead-end")
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>);

    fn arrays(&self, _step: &StepHighlight<Self>) -> Vec<ArrayView> {
        Vec::new()
    }

    /// What the last step's test has cost, as the listing makes it: one for each earlier choice
    /// that it looks at, and one for each look-up in an array.
    fn comparisons(&self, _event: Event, _choice: Option<Self::Choice>) -> Option<u64> {
        None
    }
}

/// What the last step did, in terms of choices.
pub struct StepHighlight<R: Rules> {
    pub event: Event,
    /// The choice that was just applied, refused or undone.
    pub choice: Option<R::Choice>,
    /// What the current call has refused so far.
    refusals: Vec<R::Choice>,
    /// The choice of the call that the user has picked out.
    focus: Option<R::Choice>,
    /// The answers that Practise is offering.
    pub offers: Vec<R::Choice>,
}

/// The choice that the last step applied, refused or undid.
fn last_choice<R: Rules>(machine: &Machine<Backtracking<R>>) -> Option<R::Choice> {
    let chooser = match machine.event() {
        Event::Call => machine.stack().iter().nth_back(1),
        Event::Refuse | Event::Return => machine.stack().last(),
        _ => None,
    };
    machine.recursion().last_tried(chooser?)
}

impl<R: Narrate> StepHighlight<R> {
    fn of(machine: &Machine<Backtracking<R>>, focus: Option<usize>) -> Self {
        let search = machine.recursion();
        let stack = machine.stack();
        Self {
            event: machine.event(),
            choice: last_choice(machine),
            refusals: stack.last().into_iter().flat_map(|frame| search.refused(frame)).collect(),
            focus: focus.and_then(|depth| search.last_tried(&stack[depth])),
            offers: Vec::new(),
        }
    }

    /// The highlight for a question: what the next step decides, and nothing of the last one.
    fn asking(rules: &R) -> Self {
        let offers = quiz::offers(rules);
        Self { event: Event::Call, choice: None, refusals: Vec::new(), focus: None, offers }
    }

    pub fn refused(&self) -> Option<R::Choice> {
        self.choice.filter(|_| self.event == Event::Refuse)
    }

    /// The colour of what the search has placed.
    pub fn ink(&self) -> Ink {
        if self.event == Event::Solution { Ink::Solution } else { Ink::Path }
    }

    /// Lights the place of the choice, or of the question. Call it before drawing the pieces.
    pub fn light(&self, rules: &R, scene: &mut Scene) {
        self.tint(rules, scene);
        self.frame(rules, scene);
    }

    /// The part of [`Self::light`] that goes under a board's own lines.
    pub fn tint(&self, rules: &R, scene: &mut Scene) {
        let made = self.choice.filter(|_| self.event != Event::Return);
        for place in self.offers.iter().chain(&made).filter_map(|&choice| rules.place(choice)) {
            scene.fill(place, Ink::Trying);
        }
    }

    /// The part of [`Self::light`] that can go over them.
    pub fn frame(&self, rules: &R, scene: &mut Scene) {
        for place in self.offers.iter().filter_map(|&choice| rules.place(choice)) {
            scene.outline(place, Pen::new(Ink::Path, scene.points(1.5)));
        }
        if let Some(place) = self.choice.and_then(|choice| rules.place(choice)) {
            let ink = if self.event == Event::Refuse { Ink::Refused } else { Ink::Path };
            let pen = Pen::new(ink, scene.points(2.5));
            scene.outline(place, if self.event == Event::Return { pen.dashed() } else { pen });
        }
        if let Some(place) = self.focus.and_then(|choice| rules.place(choice)) {
            scene.outline(place, Pen::new(Ink::Given, scene.points(5.0)));
        }
    }

    /// Crosses out the places that the current call has refused, the latest in large.
    pub fn cross_out(&self, rules: &R, scene: &mut Scene) {
        let latest = self.refused().and_then(|choice| rules.place(choice));
        for place in self.refusals.iter().filter_map(|&choice| rules.place(choice)) {
            let reach = if Some(place) == latest { 0.24 } else { 0.1 };
            scene.cross(place.center(), reach, Pen::new(Ink::Refused, reach / 4.0 + 0.01));
        }
    }
}

impl<R: Narrate> DrawSmall for Backtracking<R> {
    fn small_board(&self) -> Option<SmallBoard> {
        self.0.small_board()
    }

    fn draw_small(&self, scene: &mut Scene, depth: usize, ink: Ink) {
        self.0.draw_small(scene, depth, ink);
    }
}

impl<R: Narrate> Branching for Backtracking<R> {
    fn branches(&self, frame: &Self::Frame) -> Branches {
        Branches { branches: frame.candidates, examined: frame.tried }
    }

    fn label(&self, frame: &Self::Frame, branch: u16) -> Argument {
        self.0.label(self.0.candidate(&frame.slot, branch))
    }

    fn root_label(&self) -> Option<Argument> {
        self.0.root_label()
    }

    /// A square is named in full, which takes little more room than its row or its column.
    fn label_on_paper(&self, frame: &Self::Frame, branch: u16) -> Argument {
        match self.0.label_in_full(self.0.candidate(&frame.slot, branch)) {
            square @ Argument::Square(..) => square,
            _ => self.label(frame, branch),
        }
    }

    fn level_name(&self, depth: usize) -> Option<Message> {
        self.0.level_name(depth)
    }

    fn decision(&self, frame: &Self::Frame) -> Option<Message> {
        let first = (frame.candidates > 0).then(|| self.0.candidate(&frame.slot, 0))?;
        self.0.decision(first)
    }

    fn given_tree(&self) -> Option<GivenNode> {
        self.0.given_tree()
    }

    fn descend(&mut self, _depth: usize, branch: u16) {
        let rules = &mut self.0;
        while rules.deduce() {}
        if let Expansion::Choose { slot, .. } = rules.expand() {
            rules.apply(rules.candidate(&slot, branch));
        }
    }
}

impl<R: Narrate> Watchable for Backtracking<R> {
    fn call(&self, frame: &Self::Frame, depth: usize, caller: Option<&Self::Frame>) -> Call {
        let entry = caller.and_then(|caller| self.last_tried(caller));
        let variables = self.last_tried(frame).map(|choice| self.0.variables(choice));
        Call { heading: self.0.heading(depth, entry), variables }
    }

    fn result(&self, call: &Closed<Self::Frame>) -> Message {
        match (call.nodes, call.solutions) {
            (1, 0) => message!("result-dead-end"),
            (1, _) => message!("result-solution"),
            (_, 0) => message!("result-failure"),
            (_, count) => message!("count-solutions", count = count),
        }
    }

    fn narrate(state: &Checkpoint<Self>) -> Message {
        let machine = &state.machine;
        let rules = &machine.recursion().0;
        match (machine.event(), last_choice(machine)) {
            _ if machine.stack().is_empty() => {
                message!("step-end", count = machine.counters().solutions)
            }
            (Event::Call, None) => message!("step-start"),
            (Event::Call, Some(choice)) => rules.accepted(choice),
            (Event::Refuse, Some(choice)) => rules.refused(choice),
            (Event::Return, Some(choice)) => {
                let undoing = rules.undone(choice);
                match state.ended() {
                    Some(call) if call.frame.candidates > 0 && call.solutions == 0 => {
                        message!("step-return-failed", undoing = undoing)
                    }
                    Some(call) if call.frame.candidates > 0 => {
                        message!("step-return-exhausted", undoing = undoing)
                    }
                    _ => message!("step-return", undoing = undoing),
                }
            }
            (Event::Solution, _) => {
                let counters = machine.counters();
                message!("step-solution", number = counters.solutions, node = counters.nodes)
            }
            (event, _) => rules.noticed(event),
        }
    }

    fn draw(machine: &Machine<Self>, scene: &mut Scene, focus: Option<usize>) {
        machine.recursion().0.draw(scene, &StepHighlight::of(machine, focus));
    }

    fn question(state: &Checkpoint<Self>) -> Option<Question> {
        quiz::question(&state.machine)
    }
}

impl<R: Narrate> Teachable for Backtracking<R> {
    fn listing_params(&self) -> ListingParams {
        self.0.listing_params()
    }

    fn anchors(state: &Checkpoint<Self>) -> Anchors {
        super::anchors::of_step(state)
    }

    fn arrays(machine: &Machine<Self>) -> Vec<ArrayView> {
        machine.recursion().0.arrays(&StepHighlight::of(machine, None))
    }

    fn rule(&self) -> Option<Message> {
        Some(self.0.rule())
    }

    fn briefing(&self) -> Vec<Message> {
        self.0.briefing()
    }

    fn last_choice(&self, frame: &Self::Frame) -> Argument {
        self.last_tried(frame).map_or_else(|| "".into(), |choice| self.0.label_in_full(choice))
    }

    fn draw_question(machine: &Machine<Self>, scene: &mut Scene) {
        let rules = &machine.recursion().0;
        rules.draw(scene, &StepHighlight::asking(rules));
    }

    fn question_arrays(machine: &Machine<Self>) -> Vec<ArrayView> {
        let rules = &machine.recursion().0;
        rules.arrays(&StepHighlight::asking(rules))
    }

    fn comparisons(machine: &Machine<Self>) -> Option<u64> {
        machine.recursion().0.comparisons(machine.event(), last_choice(machine))
    }
}
