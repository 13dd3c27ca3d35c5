use ariane::engine::Event;
use ariane::problems::hanoi::Hanoi;
use ariane::problems::sequences::Sequences;
use ariane::problems::words::{WordSource, Words};
use serde_json::json;

use super::Witness;

pub fn sequences<const DISTINCT: bool>(
    board: &Sequences<DISTINCT>,
    algorithm: &str,
    witness: &mut impl Witness,
) {
    fn fill(
        size: u16,
        prunes: bool,
        filters: bool,
        values: &mut Vec<u16>,
        witness: &mut impl Witness,
    ) {
        witness.call(|witness| {
            if values.len() == usize::from(size) {
                if filters && (1..=size).any(|value| !values.contains(&value)) {
                    return witness.sees(Event::DeadEnd);
                }
                return witness.finds(|| json!(values));
            }
            for value in 1..size + 1 {
                if prunes && values.contains(&value) {
                    witness.sees(Event::Refuse);
                    continue;
                }
                values.push(value);
                fill(size, prunes, filters, values, witness);
                values.pop();
            }
        });
    }
    fill(
        board.size,
        matches!(algorithm, "scan" | "free"),
        algorithm == "filter",
        &mut Vec::new(),
        witness,
    );
}

pub fn hanoi(board: &Hanoi, _: &str, witness: &mut impl Witness) {
    fn carry(
        discs: u16,
        [from, via, to]: [u8; 3],
        moves: &mut Vec<[u8; 2]>,
        witness: &mut impl Witness,
    ) {
        if discs > 1 {
            witness.call(|witness| carry(discs - 1, [from, to, via], moves, witness));
        }
        moves.push([from, to]);
        witness.sees(Event::Move);
        if discs > 1 {
            witness.call(|witness| carry(discs - 1, [via, from, to], moves, witness));
        }
    }
    witness.call(|witness| {
        let route = board.route;
        let mut moves = Vec::new();
        carry(board.discs, [route.from, route.via, route.to], &mut moves, witness);
        witness.finds(|| json!({"moves": moves.len(), "solutions": [moves]}));
    });
}

pub fn words(board: &Words, algorithm: &str, witness: &mut impl Witness) {
    struct Branch(char, Vec<Branch>);
    fn below(source: &WordSource, node: usize) -> Vec<Branch> {
        match source {
            WordSource::Tree(tree) => {
                let branch = |&child: &usize| Branch(tree.nodes[child].value, below(source, child));
                tree.nodes[node].children.iter().map(branch).collect()
            }
            WordSource::Letters(letters) => {
                let branch = |letter| {
                    let mut left = letters.clone();
                    left.remove(letters.iter().position(|&known| known == letter)?);
                    Some(Branch(letter, below(&WordSource::Letters(left), 0)))
                };
                "abcdeéf".chars().filter_map(branch).collect()
            }
        }
    }
    fn explore(
        prefix: &str,
        branches: &[Branch],
        words: &[String],
        prunes: bool,
        witness: &mut impl Witness,
    ) {
        witness.call(|witness| {
            if branches.is_empty() && words.iter().any(|word| word == prefix) {
                witness.finds(|| json!(prefix));
            } else if branches.is_empty() {
                witness.sees(Event::DeadEnd);
            }
            for Branch(letter, below) in branches {
                let longer = format!("{prefix}{letter}");
                if prunes && !words.iter().any(|word| word.starts_with(&longer)) {
                    witness.sees(Event::Refuse);
                } else {
                    explore(&longer, below, words, prunes, witness);
                }
            }
        });
    }
    explore(
        "",
        &below(&board.source, 0),
        &board.dictionary.words(),
        algorithm == "prefix",
        witness,
    );
}
