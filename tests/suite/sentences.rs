//! What Watch and Practise say at the moments that a lesson dwells on.

use ariane::engine::Target;
use ariane::problems::games::{GameTree, Match, Nim};
use ariane::problems::hanoi::Hanoi;
use ariane::problems::queens::Queens;
use ariane::problems::words::Words;
use ariane::search::Goal;
use ariane::watch::{CoursePlayback, Question, Seek};

use crate::support::*;

const COURSE_TREE: &str = "--tree [[3,12,8],[2,4,6],[14,5,2]]";

fn sentence_at(playback: &mut dyn CoursePlayback, target: Target) -> String {
    playback.go(Seek::To(target));
    english(&playback.now().narrate())
}

/// The first one is number 1.
fn question(playback: &mut dyn CoursePlayback, number: usize) -> Question {
    playback.go(Seek::To(Target::Step(0)));
    playback.go(Seek::ToQuestion);
    for _ in 1..number {
        playback.go(Seek::NextQuestion);
    }
    playback.question().unwrap()
}

#[test]
fn a_return_says_why_its_call_ends() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::All);
    let failure = sentence_at(&mut *playback, Target::Backtrack(1));
    assert!(failure.starts_with("No choice works, so the call fails: the queen on"), "{failure}");
    // The fifth return is that of the first solution.
    assert!(sentence_at(&mut *playback, Target::Backtrack(5)).starts_with("The call ends:"));
    assert!(sentence_at(&mut *playback, Target::Backtrack(6)).starts_with("Every choice has been"));
}

#[test]
fn a_cut_call_returns_a_number_and_its_node_has_a_bound() {
    let mut playback = playback::<Match<GameTree>>(COURSE_TREE, "alphabeta", Goal::All);
    let sentence = sentence_at(&mut *playback, Target::Step(18));
    assert!(sentence.starts_with("The call returns 2: its node is worth at most 2."), "{sentence}");
}

#[test]
fn a_question_on_a_cut_gives_the_window_that_the_call_began_with() {
    let mut playback = playback::<Match<GameTree>>(COURSE_TREE, "alphabeta", Goal::All);
    let clue = |question: Question| english(&question.clue.unwrap());
    let window = |alpha: &str| {
        format!(
            "This call began with α = {alpha}, which MAX is sure to get, and β = +∞, which MIN can \
             hold it to."
        )
    };
    assert_eq!(clue(question(&mut *playback, 1)), window("−∞"));
    assert_eq!(clue(question(&mut *playback, 5)), window("3"));
}

#[test]
fn nim_says_who_wins_and_offers_no_draw() {
    let mut playback = playback::<Match<Nim>>("--heaps 1,2", "minimax", Goal::All);
    let leaf = question(&mut *playback, 1);
    assert!(
        english(&playback.step().rule().unwrap()).contains("1 if MAX has taken the last match")
    );
    assert_eq!(english(&leaf.clue.unwrap()), "MAX has just played.");
    assert!(leaf.answers.iter().map(|answer| english(&answer.label)).eq(["−1", "1"]));
}

#[test]
fn a_question_on_anagrams_shows_a_word_for_each_letter_that_can_follow() {
    let mut playback = playback::<Words>("--letters listen --dictionary en", "prefix", Goal::All);
    let after_ei = question(&mut *playback, 3);
    assert!(english(&after_ei.prompt).contains("“ei”"));
    assert!(english(&after_ei.clue.unwrap()).ends_with(": either."));
}

#[test]
fn a_loop_that_is_left_after_its_last_move_says_that_nothing_is_cut() {
    let mut playback = playback::<Match<GameTree>>(COURSE_TREE, "alphabeta", Goal::All);
    let sentence = sentence_at(&mut *playback, Target::Step(29));
    assert!(sentence.ends_with("α ≥ β, but no move is left to cut."), "{sentence}");
}

#[test]
fn a_question_after_a_return_says_how_far_the_loop_has_got() {
    let mut playback = playback::<Queens>("--size 4", "rows", Goal::First);
    assert!(english(&question(&mut *playback, 2).prompt).ends_with('?'));
    assert!(english(&question(&mut *playback, 4).prompt).ends_with("? (Last tried: 2)"));
}

#[test]
fn hanoi_asks_nothing_while_the_tree_shows_the_call_that_will_answer() {
    let mut playback = playback::<Hanoi>("--size 3", "plain", Goal::First);
    assert!(sentence_at(&mut *playback, Target::Step(6)).contains("one disc from peg 2 to peg 1"));
    playback.go(Seek::ToQuestion);
    assert!(english(&playback.question().unwrap().sequel).starts_with("Move 4:"));
}
