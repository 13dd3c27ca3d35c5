//! What is worth telling of a run in which no fault is proven.

use super::causes::SearchCalls;
use crate::i18n::Message;
use crate::message;
use crate::program::boards::Surveyed;
use crate::program::recording::Content;
use crate::program::{Call, CallTree, Verdict};

/// The first call that goes on from a position that breaks the rules, in a search that does test
/// its choices. The answer may be right by luck.
pub fn harmless_breach(root: Call, board: &Surveyed) -> Option<Message> {
    let Surveyed::Search(search, survey) = board else { return None };
    let calls = SearchCalls { search: &**search, survey, root };
    let is_telling = calls.is_sure() && !calls.only_generates() && root.function().tests_choices;
    let breach = calls.illegal_choice(root.subtree()).filter(|_| is_telling)?;
    Some(message!("remark-breach", breach = breach.headline))
}

/// A chain of calls whose last one has a result, which its caller then fails to return.
pub fn dropped_result(tree: &CallTree) -> Option<Verdict> {
    if !tree.recording.language().spelling().has_return {
        return None;
    }
    let returns_nothing =
        |call: Call| call.returned().is_some_and(|it| it.content() == Content::None);
    tree.roots().find_map(|root| {
        let is_chain = root.subtree().all(|call| call.children().len() <= 1);
        let last = root.subtree().last().filter(|&it| is_chain && !returns_nothing(it))?;
        let result = last.returned()?.elided_text(40);
        let caller = last.parent().filter(|&it| returns_nothing(it) && returns_nothing(root))?;
        let line = last.recorded().entry.line?;
        let headline =
            message!("lead-dropped", call = caller.number(), child = last.number(), value = result);
        let advice = message!("lead-dropped-why", line = line);
        Some(Verdict::unknown(headline).because(advice).at_exit(caller).at_line(Some(line)))
    })
}
