//! The letter tree with one branch lit, or the letters above the word that they are making.

use emath::{Pos2, Rect, pos2, vec2};

use super::Word;
use super::letters::{WordSource, alphabetically};
use super::rules::{Branch, Node};
use crate::problems::editable_tree::{EditableTree, rect_at};
use crate::scene::{Ink, Lettering, Pen, Scene};

fn slot(row: f32, index: usize) -> Rect {
    rect_at(pos2(index as f32 + 0.5, row))
}

pub fn extent(source: &WordSource) -> Rect {
    match source {
        WordSource::Tree(tree) => tree.extent(),
        WordSource::Letters(letters) => {
            let width = letters.len() as f32;
            Rect::from_center_size(pos2(width / 2.0, 0.75), vec2(width.max(7.0), 3.4))
        }
    }
}

pub fn rect(source: &WordSource, node: Node) -> Rect {
    match source {
        WordSource::Tree(tree) => rect_at(tree.places()[node as usize]).expand(0.08),
        WordSource::Letters(_) => slot(1.5, node.count_ones() as usize - 1),
    }
}

pub fn draw(source: &WordSource, scene: &mut Scene, word: &Word, ink: Ink) {
    match source {
        WordSource::Tree(tree) => draw_tree(tree, scene, word.node as usize, ink),
        WordSource::Letters(letters) => {
            let mut spelt = word.text.chars();
            let edge = Pen::new(Ink::Muted, scene.points(1.5));
            for (index, letter) in alphabetically(letters).into_iter().enumerate() {
                scene.outline(slot(1.5, index), edge);
                if word.node >> index & 1 == 0 {
                    scene.tile(slot(0.0, index), 0.12, Ink::LightSquare, edge);
                    let lettering = Lettering::new(Ink::Given, 0.56).bold();
                    scene.text(slot(0.0, index).center(), letter, lettering);
                }
                if let Some(letter) = spelt.next() {
                    scene.text(slot(1.5, index).center(), letter, Lettering::new(ink, 0.56).bold());
                }
            }
        }
    }
}

fn draw_tree(tree: &EditableTree<char>, scene: &mut Scene, end: usize, ink: Ink) {
    let places = tree.places();
    let path = Vec::from_iter(tree.ancestry(end).filter(|_| end > 0));
    let pen =
        |node| if path.contains(&node) { Pen::new(ink, 0.1) } else { Pen::new(Ink::Muted, 0.035) };
    for (node, tree_node) in tree.nodes.iter().enumerate().rev() {
        if let Some(parent) = tree_node.parent {
            scene.line(places[parent], places[node], pen(node));
        }
        scene.disc(places[node], if node == 0 { 0.2 } else { 0.42 }, Ink::Paper, Some(pen(node)));
        let ink = if path.contains(&node) { ink } else { Ink::Given };
        draw_letter(scene, places[node], tree_node.value, ink);
    }
}

pub fn draw_letter(scene: &mut Scene, node: Pos2, letter: char, ink: Ink) {
    scene.text(node - vec2(0.0, 0.03), letter, Lettering::new(ink, 0.52).bold());
}

/// Draws a refused letter, struck out in the slot that it was meant for.
pub fn refused(scene: &mut Scene, branch: Branch) {
    let rect = slot(1.5, branch.node.count_ones() as usize - 1).shrink(0.15);
    scene.text(rect.center(), branch.letter, Lettering::new(Ink::Refused, 0.56));
    scene.line(rect.left_bottom(), rect.right_top(), Pen::new(Ink::Refused, 0.04));
}
