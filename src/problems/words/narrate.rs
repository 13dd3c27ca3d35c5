//! The textbook algorithms in words and pictures.

use std::collections::BTreeSet;

use emath::Rect;

use super::letters::WordSource;
use super::picture;
use super::rules::{Branch, Node, Spelling};
use crate::engine::Event;
use crate::i18n::{Argument, Message};
use crate::message;
use crate::scene::Scene;
use crate::search::backtracking::Rules;
use crate::watch::{ListingParams, Literal, Narrate, StepHighlight};

impl Spelling {
    /// Few words, with which the search goes exactly as with the whole dictionary.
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

    fn literal(&self, node: Node) -> Literal {
        Literal::array(self.branches(node).map(|Branch { letter, node }| {
            let pair = Literal::Tuple(vec![Literal::Text(letter.into()), self.literal(node)]);
            Literal::Variant("Branch", Box::new(pair))
        }))
    }
}

impl Narrate for Spelling {
    fn listing_params(&self) -> ListingParams {
        let mut words = BTreeSet::new();
        self.clone().witnesses(&mut words);
        words.remove("");
        let listing_params = ListingParams::new("words")
            .value("words", Literal::array(words.into_iter().map(Literal::Text)));
        match self.board.source {
            WordSource::Tree(_) => listing_params.flag("tree").value("tree", self.literal(0)),
            WordSource::Letters(_) => {
                let letters = self.sorted.iter().map(|&letter| Literal::Text(letter.into()));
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

    fn heading(&self, depth: usize) -> Message {
        message!(
            "words-call",
            prefix = self.path[..depth].iter().map(|branch| branch.letter).collect::<String>()
        )
    }

    fn variables(&self, branch: Branch) -> Message {
        message!("words-loop", letter = branch.letter)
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
        } else if let WordSource::Tree(_) = self.board.source {
            step.cross_out(self, scene);
        }
    }
}
