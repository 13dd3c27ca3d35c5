//! Depth-limited minimax, with alpha-beta as an option, once for all games.
//!
//! It is here twice: a step at a time in [`Minimax::resume`], and as a true recursion in
//! [`Minimax::explore`], for a [`Dash`]. Both are made of the same methods.

use std::fmt::Debug;
use std::ops::Neg;

use crate::engine::{Dash, Event, Halt, Next, Recursion, Refusals};

/// The value of a position, in thousandths so that values compare exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub i32);

impl Value {
    pub const DRAW: Self = Self(0);
    pub const WIN: Self = Self(1000);
    pub const INFINITE: Self = Self(i32::MAX);

    pub fn whole(number: i32) -> Self {
        Self(number * Self::WIN.0)
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// The rules of a game, and the position to start from. A move is its index among the legal ones.
pub trait Game: Clone + Send + Sync + 'static {
    type Position: Copy + Debug + PartialEq + Send + Sync;

    fn start(&self) -> Self::Position;
    /// The number of legal moves, which is 0 once the game is over.
    fn moves(&self, position: &Self::Position) -> u16;
    fn play(&self, position: &Self::Position, index: u16) -> Self::Position;
    /// The value for the side to move: the result if the game is over, else an evaluation.
    fn evaluate(&self, position: &Self::Position) -> Value;

    fn starts_with_max(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Searching,
    Cut,
    Valued,
    Reported,
}

/// How a position's true value stands to the value that its call has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

impl Bound {
    /// What a side's best move so far says of a position that has other moves.
    pub fn before_last_move(is_max: bool) -> Self {
        if is_max { Self::AtLeast } else { Self::AtMost }
    }
}

/// What a call has found of its position's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub value: Value,
    pub bound: Bound,
}

/// The first moves of the principal variation, packed so that a frame stays `Copy`. Each is its
/// index plus one, the first in the lowest bits; 0 ends the line.
#[derive(Clone, Copy, Default)]
pub struct Variation(u64);

impl Variation {
    const MOVE_BITS: u32 = 12;
    const LONGEST: u32 = u64::BITS / Self::MOVE_BITS;

    /// This line, with a move put before it. Its last move may drop off.
    fn after(self, index: u16) -> Self {
        let kept = (1 << (Self::LONGEST * Self::MOVE_BITS)) - 1;
        Self((self.0 << Self::MOVE_BITS & kept) | u64::from(index + 1))
    }

    pub fn indices(self) -> impl Iterator<Item = u16> {
        (0..Self::LONGEST).map_while(move |ply| {
            let packed = self.0 >> (Self::MOVE_BITS * ply) & ((1 << Self::MOVE_BITS) - 1);
            (packed as u16).checked_sub(1)
        })
    }
}

#[derive(Clone, Copy)]
pub struct Frame<Position> {
    pub position: Position,
    pub ply: u16,
    pub is_max: bool,
    pub alpha: Value,
    pub beta: Value,
    pub best: Value,
    /// A value is only a bound if this call has cut, or has it from a call that has.
    pub bound: Bound,
    /// The line that gives `best`. A dash leaves it out, since an unwatched run only reads the
    /// root's first move.
    pub line: Variation,
    pub moves: u16,
    pub examined: u16,
    pub phase: Phase,
}

#[derive(Clone)]
pub struct Minimax<G: Game> {
    pub game: G,
    pub depth: Option<u16>,
    /// `depth` as a plain number, which the search compares at every node.
    last_ply: u16,
    pub prunes: bool,
    /// The position of the call under way.
    pub position: G::Position,
    /// The root's frame, as it stood when a move of its own was last taken back.
    pub root: Frame<G::Position>,
    /// What the root's children have returned.
    pub root_values: Vec<Found>,
    /// Whether the depth limit has been met, so that values may be only estimates.
    pub has_estimated: bool,
}

impl<G: Game> Minimax<G> {
    pub fn new(game: G, depth: Option<u16>, prunes: bool) -> Self {
        let last_ply = depth.unwrap_or(u16::MAX);
        let root = Frame::at(&game, game.start(), 0, game.starts_with_max(), last_ply);
        Self {
            game,
            depth,
            last_ply,
            prunes,
            position: root.position,
            root,
            root_values: Vec::new(),
            has_estimated: false,
        }
    }

    /// Values a position that has no move, or is at the depth limit.
    #[inline(always)]
    fn evaluate(&mut self, leaf: &mut Frame<G::Position>) {
        let value = self.game.evaluate(&leaf.position);
        leaf.best = if leaf.is_max { value } else { -value };
        if leaf.ply == self.last_ply && self.game.moves(&leaf.position) > 0 {
            self.has_estimated = true;
        }
    }

    /// Plays a call's next move, and gives the call that examines it.
    #[inline(always)]
    fn next_child(&self, frame: &mut Frame<G::Position>) -> Frame<G::Position> {
        let position = self.game.play(&frame.position, frame.examined);
        frame.examined += 1;
        let child = Frame::at(&self.game, position, frame.ply + 1, !frame.is_max, self.last_ply);
        Frame { alpha: frame.alpha, beta: frame.beta, ..child }
    }

    /// Runs one whole call of the search.
    ///
    /// Calling a function takes about as long as the rest of a node. So the recursion is unrolled
    /// once: the loop of MIN is inlined, and only that of MAX is a true call.
    #[inline(always)]
    fn explore<const IS_MAX: bool>(
        &mut self,
        mut call: Frame<G::Position>,
        dash: &mut Dash<Frame<G::Position>>,
    ) -> Result<Found, Halt> {
        let Frame { position, ply, moves, alpha, beta, .. } = call;
        if moves == 0 {
            self.evaluate(&mut call);
            dash.step();
            Ok(call.found())
        } else if IS_MAX {
            self.maximise(position, ply, moves, alpha, beta, dash)
        } else {
            self.try_each::<false>(call, dash)
        }
    }

    /// The loop of MAX. It takes a frame in parts, which then stay in registers.
    #[inline(never)]
    fn maximise(
        &mut self,
        position: G::Position,
        ply: u16,
        moves: u16,
        alpha: Value,
        beta: Value,
        dash: &mut Dash<Frame<G::Position>>,
    ) -> Result<Found, Halt> {
        self.try_each::<true>(Frame { alpha, beta, ..Frame::new(position, ply, true, moves) }, dash)
    }

    #[inline(always)]
    fn try_each<const IS_MAX: bool>(
        &mut self,
        call: Frame<G::Position>,
        dash: &mut Dash<Frame<G::Position>>,
    ) -> Result<Found, Halt> {
        let mut frame = Frame { is_max: IS_MAX, ..call };
        while frame.examined < frame.moves {
            if frame.alpha >= frame.beta {
                frame.bound = Bound::before_last_move(IS_MAX);
                break;
            }
            let child = self.next_child(&mut frame);
            let called = dash.call(|| {
                self.position = child.position;
                child
            });
            let explored = match called {
                Ok(()) if IS_MAX => self.explore::<false>(child, dash),
                Ok(()) => self.explore::<true>(child, dash),
                Err(halt) => Err(halt),
            };
            let Ok(found) = explored else { return Err(dash.halt_in(frame)) };
            frame.receive(found, self.prunes);
        }
        // Its value, or its cut.
        dash.step();
        Ok(frame.found())
    }
}

impl<Position> Frame<Position> {
    #[inline(always)]
    pub fn found(&self) -> Found {
        Found { value: self.best, bound: self.bound }
    }

    #[inline(always)]
    fn at(
        game: &impl Game<Position = Position>,
        position: Position,
        ply: u16,
        is_max: bool,
        last_ply: u16,
    ) -> Self {
        let moves = if ply == last_ply { 0 } else { game.moves(&position) };
        Self::new(position, ply, is_max, moves)
    }

    #[inline(always)]
    fn new(position: Position, ply: u16, is_max: bool, moves: u16) -> Self {
        Self {
            moves,
            position,
            ply,
            is_max,
            alpha: -Value::INFINITE,
            beta: Value::INFINITE,
            best: if is_max { -Value::INFINITE } else { Value::INFINITE },
            bound: Bound::Exact,
            line: Variation::default(),
            examined: 0,
            phase: Phase::Searching,
        }
    }

    /// Takes in the value of the last move examined. Returns true if that move is the best so far.
    #[inline(always)]
    fn receive(&mut self, found: Found, prunes: bool) -> bool {
        let is_better = if self.is_max { found.value > self.best } else { found.value < self.best };
        if is_better {
            self.best = found.value;
            self.bound = found.bound;
        }
        if prunes && self.is_max {
            self.alpha = self.alpha.max(self.best);
        } else if prunes {
            self.beta = self.beta.min(self.best);
        }
        is_better
    }
}

impl<G: Game> Recursion for Minimax<G> {
    type Frame = Frame<G::Position>;

    fn root(&self) -> Self::Frame {
        self.root
    }

    #[inline(always)]
    fn resume(&mut self, frame: &mut Self::Frame, _: &mut Refusals) -> Next<Self::Frame> {
        let (phase, event) = match frame.phase {
            Phase::Searching if frame.moves == 0 => {
                self.evaluate(frame);
                (Phase::Valued, Event::Value)
            }
            Phase::Searching if frame.examined == frame.moves => (Phase::Valued, Event::Value),
            Phase::Searching if frame.alpha >= frame.beta => {
                frame.bound = Bound::before_last_move(frame.is_max);
                (Phase::Cut, Event::Cut)
            }
            Phase::Searching => {
                let child = self.next_child(frame);
                self.position = child.position;
                return Next::Call(child);
            }
            Phase::Valued if frame.ply == 0 => {
                self.root = *frame;
                (Phase::Reported, Event::Solution)
            }
            _ => return Next::Return,
        };
        frame.phase = phase;
        Next::Show(event)
    }

    #[inline(always)]
    fn unwind(&mut self, caller: Option<&mut Self::Frame>, child: &Self::Frame) {
        let Some(frame) = caller else { return };
        if frame.receive(child.found(), self.prunes) {
            frame.line = child.line.after(frame.examined - 1);
        }
        self.position = frame.position;
        if frame.ply == 0 {
            self.root_values.push(child.found());
            self.root = *frame;
        }
    }

    fn dash(
        &mut self,
        call: Self::Frame,
        dash: &mut Dash<Self::Frame>,
    ) -> Result<Self::Frame, Halt> {
        let found = if call.is_max {
            self.explore::<true>(call, dash)?
        } else {
            self.explore::<false>(call, dash)?
        };
        Ok(Frame { best: found.value, bound: found.bound, ..call })
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.root_values)
    }

    fn share_done(&self, stack: &[Self::Frame]) -> f64 {
        let callers = stack.iter().rev().skip(1);
        callers.fold(0.0, |below, frame| {
            (f64::from(frame.examined - 1) + below) / f64::from(frame.moves)
        })
    }
}
