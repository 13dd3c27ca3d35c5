//! A recursion run on an explicit stack: it can pause, be cloned, and go to any depth.

use super::{Dash, Halt};

/// What one step of a search does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Call,
    Refuse,
    Solution,
    /// The call sees that it leads nowhere, without testing a candidate.
    DeadEnd,
    Deduce,
    /// A change of the state that is not a choice.
    Move,
    /// The call settles on the value that it will return.
    Value,
    /// The call gives up the branches that it has left.
    Cut,
    /// The call ends, and the choice that led to it is undone.
    Return,
}

impl Event {
    pub fn name(self) -> &'static str {
        match self {
            Self::Call => "call",
            Self::Refuse => "refuse",
            Self::Solution => "solution",
            Self::DeadEnd => "dead_end",
            Self::Deduce => "deduce",
            Self::Move => "move",
            Self::Value => "value",
            Self::Cut => "cut",
            Self::Return => "return",
        }
    }
}

/// What a resumed call does next.
pub enum Next<Frame> {
    Call(Frame),
    /// A step within the call: any event but a call or a return.
    Show(Event),
    Return,
}

/// A recursive function, turned inside out. `Self` is the state that all its calls share.
pub trait Recursion: Clone + Send + Sync + 'static {
    /// The arguments, the local variables and the resume point of one call.
    type Frame: Copy + Send + Sync;

    fn root(&self) -> Self::Frame;

    /// Runs a call up to its next step.
    fn resume(&mut self, frame: &mut Self::Frame, refusals: &mut Refusals) -> Next<Self::Frame>;

    /// Hands control back from `child` to its caller, which the root lacks.
    fn unwind(&mut self, caller: Option<&mut Self::Frame>, child: &Self::Frame);

    /// Runs the whole of a call that has just been made, other than the root, with the effects and
    /// the counts that stepping would have. Gives what [`Self::unwind`] needs of its last frame.
    ///
    /// This is only for speed. By default a dash halts at once, and the machine steps instead.
    fn dash(
        &mut self,
        call: Self::Frame,
        dash: &mut Dash<Self::Frame>,
    ) -> Result<Self::Frame, Halt> {
        Err(dash.halt_in(call))
    }

    /// False for a heuristic that ends at its first leaf, and so proves nothing.
    fn goes_back(&self) -> bool {
        true
    }

    /// The memory that a clone takes beyond its own size.
    fn heap_bytes(&self) -> usize;

    /// Roughly how many of the cheapest nodes one of its own takes the time of.
    fn node_cost(&self) -> u64 {
        1
    }

    /// The share of the tree that lies before the calls in `stack`, from 0 to 1.
    fn share_done(&self, stack: &[Self::Frame]) -> f64;
}

/// Lets a call pass over the refusals that nobody will look at. Most steps are refusals, so
/// skipping them keeps a long seek short.
pub struct Refusals {
    spare: u64,
}

impl Refusals {
    /// Passes over up to `count` refusals, and returns how many it has passed.
    #[inline(always)]
    pub fn pass(&mut self, count: u16) -> u16 {
        let passed = self.spare.min(count.into());
        self.spare -= passed;
        passed as u16
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counters {
    /// The number of the last step taken. Step 0 is the first call.
    pub step: u64,
    pub nodes: u64,
    pub refusals: u64,
    pub backtracks: u64,
    pub solutions: u64,
}

impl Counters {
    /// Every candidate examined was refused or made a node.
    pub fn tests(&self) -> u64 {
        self.refusals + self.nodes - 1
    }
}

/// The limits of a run, which stops as soon as it reaches one of them.
#[derive(Clone, Copy, Debug)]
pub struct Stop {
    pub step: u64,
    pub nodes: u64,
    pub solutions: u64,
    /// Stops at a return that leaves fewer calls than this on the stack.
    pub calls_below: usize,
}

impl Stop {
    pub const NEVER: Self =
        Self { step: u64::MAX, nodes: u64::MAX, solutions: u64::MAX, calls_below: 0 };

    pub fn at_step(step: u64) -> Self {
        Self { step, ..Self::NEVER }
    }
}

/// A listener for each call and return. `()` ignores them, at no cost.
pub trait Log<Frame> {
    fn called(&mut self, _counters: &Counters) {}
    fn returned(&mut self, _frame: Frame, _caller: Option<&Frame>, _counters: &Counters) {}
}

impl<Frame> Log<Frame> for () {}

#[derive(Clone)]
pub struct Machine<R: Recursion> {
    recursion: R,
    stack: Vec<R::Frame>,
    counters: Counters,
    event: Event,
    first_only: bool,
    finished: bool,
}

impl<R: Recursion> Machine<R> {
    /// A machine at step 0: the root has just been called.
    pub fn new(recursion: R, first_only: bool) -> Self {
        Self {
            stack: vec![recursion.root()],
            recursion,
            counters: Counters { nodes: 1, ..Counters::default() },
            event: Event::Call,
            first_only,
            finished: false,
        }
    }

    pub fn recursion(&self) -> &R {
        &self.recursion
    }

    pub fn stack(&self) -> &[R::Frame] {
        &self.stack
    }

    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// What the last step did.
    pub fn event(&self) -> Event {
        self.event
    }

    pub fn depth(&self) -> usize {
        self.stack.len().saturating_sub(1)
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn run(&mut self, stop: Stop, log: &mut impl Log<R::Frame>) {
        let Some(mut frame) = self.stack.pop_if(|_| !self.finished) else { return };
        // The current call and the counters are local, so that they stay in registers.
        let mut counters = self.counters;
        let mut event = self.event;
        while counters.step < stop.step {
            let spare = stop.step - counters.step - 1;
            let mut refusals = Refusals { spare };
            let next = self.recursion.resume(&mut frame, &mut refusals);
            let passed = spare - refusals.spare;
            counters.refusals += passed;
            counters.step += passed + 1;
            match next {
                Next::Call(child) => {
                    event = Event::Call;
                    self.stack.push(std::mem::replace(&mut frame, child));
                    counters.nodes += 1;
                    log.called(&counters);
                    if counters.nodes >= stop.nodes {
                        break;
                    }
                }
                Next::Return => {
                    event = Event::Return;
                    let Some(caller) = self.stack.pop() else {
                        self.recursion.unwind(None, &frame);
                        log.returned(frame, None, &counters);
                        self.counters = counters;
                        self.event = event;
                        self.finished = true;
                        return;
                    };
                    let child = std::mem::replace(&mut frame, caller);
                    self.recursion.unwind(Some(&mut frame), &child);
                    counters.backtracks += 1;
                    log.returned(child, Some(&frame), &counters);
                    if self.stack.len() + 1 < stop.calls_below {
                        break;
                    }
                }
                Next::Show(shown) => {
                    event = shown;
                    counters.refusals += u64::from(event == Event::Refuse);
                    counters.solutions += u64::from(event == Event::Solution);
                    if self.ends_at(event) || counters.solutions >= stop.solutions {
                        break;
                    }
                }
            }
        }
        self.stack.push(frame);
        self.counters = counters;
        self.event = event;
        self.finished = self.ends_at(event);
    }

    /// Like [`Self::run`] with no log, but by dashes. It stops exactly at `stop.nodes` and at
    /// `stop.solutions`. `stop.step` only bounds its work, and it may go past that.
    ///
    /// Watch must not use this method: a dash may leave out of the frames what a narration reads.
    pub fn hurry(&mut self, stop: Stop) {
        // A dash does not know of the steps that end the whole run.
        if self.first_only || !self.recursion.goes_back() {
            return self.run(stop, &mut ());
        }
        let goes_on = |Self { finished, counters, .. }: &Self| {
            !finished
                && counters.step < stop.step
                && counters.nodes < stop.nodes
                && counters.solutions < stop.solutions
        };
        while goes_on(self) {
            let to_next_call = Stop { nodes: self.counters.nodes + 1, calls_below: 0, ..stop };
            self.run(to_next_call, &mut ());
            if goes_on(self) {
                let calls = (stop.nodes - self.counters.nodes).min(stop.step - self.counters.step);
                self.dash(Dash::new(calls, stop.solutions - self.counters.solutions));
            }
        }
    }

    /// The last step must have been a call.
    fn dash(&mut self, mut dash: Dash<R::Frame>) {
        let Some(call) = self.stack.pop() else { return };
        if let Ok(ended) = self.recursion.dash(call, &mut dash) {
            self.recursion.unwind(self.stack.last_mut(), &ended);
        }
        self.event = dash.last_event();
        dash.hand_over(&mut self.counters, &mut self.stack);
    }

    #[inline(always)]
    fn ends_at(&self, event: Event) -> bool {
        match event {
            Event::Solution => self.first_only || !self.recursion.goes_back(),
            Event::DeadEnd => !self.recursion.goes_back(),
            _ => false,
        }
    }
}
