//! What a search has made of each node of the letter tree, marked over its picture.

use emath::{Align, Pos2, vec2};

use super::Dictionary;
use super::picture::draw_letter;
use crate::message;
use crate::problems::editable_tree::EditableTree;
use crate::scene::{Ink, Lettering, Pen, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Passed,
    /// A leaf that spells a word.
    Word,
    /// A leaf that spells no word.
    NoWord,
    /// No word starts this way, so the search refused the letter.
    Cut,
    Unvisited,
}

/// The fate of each node, in a search that went no further than node `last_met`.
pub fn fates(
    tree: &EditableTree<char>,
    dictionary: &Dictionary,
    prunes: bool,
    last_met: usize,
) -> Vec<Fate> {
    let mut stems = vec![Some(dictionary.root())];
    let mut fates = vec![Fate::Passed];
    for (number, node) in tree.nodes.iter().enumerate().skip(1) {
        let parent = node.parent.unwrap_or(0);
        let stem = stems[parent].and_then(|stem| dictionary.extend(stem, node.value));
        stems.push(stem);
        fates.push(match stem {
            _ if number > last_met || fates[parent] != Fate::Passed => Fate::Unvisited,
            None if prunes => Fate::Cut,
            _ if !node.children.is_empty() => Fate::Passed,
            Some(stem) if dictionary.is_word(stem) => Fate::Word,
            _ => Fate::NoWord,
        });
    }
    fates
}

pub fn draw(scene: &mut Scene, tree: &EditableTree<char>, fates: &[Fate]) {
    let places = tree.places();
    for (number, node) in tree.nodes.iter().enumerate() {
        let place = places[number];
        match (fates[number], node.parent) {
            (Fate::Word, _) => {
                scene.disc(place, 0.46, Ink::Solution, None);
                draw_letter(scene, place, node.value, Ink::Paper);
            }
            (Fate::NoWord, _) => scene.ring(place, 0.42, Pen::new(Ink::Refused, 0.05)),
            (Fate::Cut, Some(parent)) => {
                scene.disc(place, 0.42, Ink::RefusedTint, Some(Pen::new(Ink::Refused, 0.05)));
                draw_letter(scene, place, node.value, Ink::Refused);
                cut(scene, place + (places[parent] - place).normalized() * 0.72);
            }
            (Fate::Unvisited, _) => {
                scene.disc(place, 0.42, Ink::Paper, Some(Pen::new(Ink::Rule, 0.06)));
                draw_letter(scene, place, node.value, Ink::Muted);
            }
            _ => {}
        }
    }
    legend(scene, tree.extent().left_top());
}

fn cut(scene: &mut Scene, place: Pos2) {
    scene.cross(place, 0.14, Pen::new(Ink::Refused, 0.07));
}

fn legend(scene: &mut Scene, corner: Pos2) {
    let lettering = Lettering::new(Ink::Muted, 0.3).aligned(Align::Min);
    let [first, second] = [0.2, 0.65].map(|down| corner + vec2(0.2, down));
    scene.disc(first, 0.16, Ink::Solution, None);
    scene.tr(first + vec2(0.3, 0.0), &message!("words-legend-word"), lettering);
    cut(scene, second);
    scene.tr(second + vec2(0.3, 0.0), &message!("words-legend-cut"), lettering);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Problem;
    use crate::problems::words::{WordSource, Words};
    use crate::search::{Goal, Request};

    #[test]
    fn the_marks_agree_with_the_nodes_and_the_words_of_each_search() {
        let board = Words::default();
        let WordSource::Tree(tree) = &board.source else { panic!("the course has a tree") };
        for (algorithm, prunes) in Words::algorithms().into_iter().zip([true, false]) {
            let found = algorithm.collect(&board, Request::of(Goal::All), &|| Ok(())).unwrap();
            let fates = fates(tree, &board.dictionary, prunes, usize::MAX);
            let count = |kinds: &[Fate]| fates.iter().filter(|fate| kinds.contains(fate)).count();
            assert_eq!(count(&[Fate::Word]), found.solutions.len());
            let visited = count(&[Fate::Passed, Fate::Word, Fate::NoWord]);
            assert_eq!(visited as u64, found.report.tally.nodes);
        }
    }
}
