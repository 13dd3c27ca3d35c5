//! The course algorithms in words and pictures.

use std::collections::BTreeSet;

use emath::Rect;

use super::letters::WordSource;
use super::picture;
use super::rules::{Branch, Node, Spelling};
use crate::engine::Event;
use crate::i18n::{Argument, Message, joined};
use crate::message;
use crate::scene::{Ink, Scene};
use crate::search::backtracking::Rules;
use crate::watch::tree::{DrawSmall, GivenNode, SmallBoard};
use crate::watch::{ListingParams, Literal, Narrate, StepHighlight};

/// A word list up to this size is shown whole. With a longer one, a question only shows the words
/// that it needs.
const MOST_LISTED: usize = 12;

impl Spelling {
    /// Collects a few words with which the search goes exactly as with the whole dictionary.
    fn witnesses(&mut self, words: &mut BTreeSet<String>) {
        let viable: Vec<Branch> = self
            .branches(self.node())
            .filter(|branch| self.extended(branch.letter).is_some())
            .collect();
        if let Some(stem) = self.stem().filter(|_| viable.is_empty()) {
            words.insert(self.solution().text + &self.board.dictionary.ending(stem));
        }
        for branch in viable {
            self.apply(branch);
            self.witnesses(words);
            self.undo(branch);
        }
    }

    fn few_words(&self) -> BTreeSet<String> {
        let mut words = BTreeSet::new();
        self.clone().witnesses(&mut words);
        words.remove("");
        words
    }

    fn given(&self, label: Argument, node: Node) -> GivenNode {
        let children = self.branches(node).map(|it| self.given(it.letter.into(), it.node));
        GivenNode { label, value: None, children: children.collect() }
    }

    fn literal(&self, node: Node) -> Literal {
        Literal::array(self.branches(node).map(|Branch { letter, node }| {
            let pair = Literal::Tuple(vec![Literal::Text(letter.into()), self.literal(node)]);
            Literal::Variant("Branch", Box::new(pair))
        }))
    }
}

impl DrawSmall for Spelling {
    /// A hand-made tree has no board but itself.
    fn small_board(&self) -> Option<SmallBoard> {
        SmallBoard::of_cells(self.sorted().len())
    }

    fn draw_small(&self, scene: &mut Scene, _depth: usize, ink: Ink) {
        let letters = self.path().iter().map(|branch| branch.letter);
        SmallBoard::draw_cells(scene, self.sorted().len(), letters, ink);
    }
}

impl Narrate for Spelling {
    fn listing_params(&self) -> ListingParams {
        let words = self.few_words();
        let listing_params = ListingParams::new("words")
            .value("words", Literal::array(words.into_iter().map(Literal::Text)));
        match self.board.source {
            WordSource::Tree(_) => listing_params.flag("tree").value("tree", self.literal(0)),
            WordSource::Letters(_) => {
                let letters = self.sorted().iter().map(|&letter| Literal::Text(letter.into()));
                listing_params.flag("letters").value("letters", Literal::array(letters))
            }
        }
    }

    fn label(&self, branch: Branch) -> Argument {
        branch.letter.into()
    }

    fn place(&self, branch: Branch) -> Option<Rect> {
        Some(picture::rect(&self.board.source, branch.node))
    }

    fn level_name(&self, depth: usize) -> Option<Message> {
        (depth > 0).then(|| message!("words-level", number = depth))
    }

    fn given_tree(&self) -> Option<GivenNode> {
        self.board.is_tree().then(|| self.given("".into(), 0))
    }

    fn rule(&self) -> Message {
        let dictionary = &self.board.dictionary;
        let list = if dictionary.size() <= MOST_LISTED {
            message!("words-rule-list", words = joined(dictionary.words(), ", "))
        } else {
            message!("words-rule-long-list", count = dictionary.size())
        };
        if self.prunes {
            message!("words-rule-prefix", list = list)
        } else {
            message!("words-rule-filter", list = list)
        }
    }

    fn briefing(&self) -> Vec<Message> {
        /// Orderings are tried alphabetically, and a sheet stops long before it needs more words.
        const MOST_FOR_LETTERS: usize = 150;
        const MOST_PRINTED_WHOLE: usize = 60;
        let dictionary = &self.board.dictionary;
        let is_tree = self.board.is_tree();
        let list = if dictionary.size() <= MOST_PRINTED_WHOLE {
            message!("words-rule-list", words = joined(dictionary.words(), ", "))
        } else {
            let words = self.few_words();
            if is_tree || words.len() <= MOST_FOR_LETTERS {
                message!("words-briefing-useful", words = joined(words, ", "))
            } else {
                let words = joined(words.iter().take(MOST_FOR_LETTERS), ", ");
                message!("words-briefing-start", words = words)
            }
        };
        let order = if is_tree {
            message!("words-briefing-tree")
        } else {
            message!("words-briefing-letters")
        };
        let rule = if self.prunes {
            message!("words-rule-prefix", list = order)
        } else {
            message!("words-rule-filter", list = order)
        };
        vec![rule, list]
    }

    fn prompt(&self, _: Branch) -> Message {
        if self.path().is_empty() {
            message!("words-ask-first")
        } else {
            message!("words-ask", prefix = self.solution().text)
        }
    }

    fn clue(&self) -> Option<Message> {
        let dictionary = &self.board.dictionary;
        let is_leaf = self.branches(self.node()).next().is_none();
        if dictionary.size() <= MOST_LISTED || !(self.prunes || is_leaf) {
            return None;
        }
        let prefix = self.solution().text;
        let Some(stem) = self.stem() else {
            return Some(message!("words-clue-none", prefix = prefix));
        };
        let word_by = |Branch { letter, .. }| {
            Some(format!("{prefix}{letter}{}", dictionary.ending(self.extended(letter)?)))
        };
        let mut words = BTreeSet::from_iter(self.branches(self.node()).filter_map(word_by));
        if words.is_empty() {
            words.insert(format!("{prefix}{}", dictionary.ending(stem)));
        }
        Some(message!("words-clue", words = joined(words, ", ")))
    }

    fn hint(&self) -> Message {
        if self.prunes { message!("words-hint-prefix") } else { message!("words-hint-filter") }
    }

    fn heading(&self, depth: usize, entry: Option<Branch>) -> Message {
        // A call that has just ended is no longer on the path, but its callers are.
        let branches = self.path()[..depth.saturating_sub(1)].iter().chain(&entry);
        message!("words-call", prefix = String::from_iter(branches.map(|branch| branch.letter)))
    }

    fn variables(&self, branch: Branch) -> Message {
        message!("variable", name = "c", value = format!("\"{}\"", branch.letter))
    }

    fn accepted(&self, branch: Branch) -> Message {
        message!("words-step-down", prefix = self.solution().text, letter = branch.letter)
    }

    fn refused(&self, branch: Branch) -> Message {
        message!("words-step-refused", prefix = self.solution().text, letter = branch.letter)
    }

    fn undone(&self, branch: Branch) -> Message {
        message!("words-step-back", prefix = self.solution().text, letter = branch.letter)
    }

    fn noticed(&self, _: Event) -> Message {
        message!("words-step-no-word", prefix = self.solution().text)
    }

    fn draw(&self, scene: &mut Scene, step: &StepHighlight<Self>) {
        step.light(self, scene);
        picture::draw(&self.board.source, scene, &self.solution(), step.ink());
        if let (Some(branch), WordSource::Letters(_)) = (step.refused(), &self.board.source) {
            picture::refused(scene, branch);
        } else if self.board.is_tree() {
            step.cross_out(self, scene);
        }
    }
}
