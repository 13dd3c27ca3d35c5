//! A game given by its tree, as in exercises: MAX at the root, and MAX's gain at each leaf.

#[cfg(feature = "gui")]
mod editor;
mod notation;
mod picture;

use std::sync::Arc;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::Match;
use super::info::{GameFacts, GameInfo, Notated, Side};
use crate::i18n::{Argument, Message};
use crate::message;
use crate::model::{Described, Instructions, Texts};
use crate::problems::editable_tree::{EditableTree, TreeNode};
use crate::search::minimax::{Game, Value};
use crate::validate::FieldError;
use crate::watch::tree::GivenNode;
use crate::watch::{ListingParams, Literal};

/// A leaf's absolute value is below this limit.
const VALUE_LIMIT: f64 = 1e6;

#[derive(Clone, Debug, PartialEq)]
pub struct GameTree {
    /// The value of a node that has children is 0, and means nothing.
    tree: Arc<EditableTree<Value>>,
    /// The node that play has reached.
    at: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    tree: String,
    #[serde(default)]
    at: usize,
}

#[derive(clap::Args)]
pub struct Setup {
    /// Nested lists with a number at each leaf, such as '[[3,12],[2,4]]'
    #[arg(long, allow_hyphen_values = true)]
    tree: String,
}

fn leaf(number: f64) -> Option<Value> {
    let thousandths = number * 1000.0;
    let fits = number.abs() < VALUE_LIMIT && (thousandths - thousandths.round()).abs() < 1e-6;
    fits.then(|| Value(thousandths.round() as i32))
}

impl GameTree {
    fn of(tree: EditableTree<Value>) -> Self {
        Self { tree: Arc::new(tree), at: 0 }
    }

    pub fn read(text: &str) -> Result<Self, Message> {
        fn fill(tree: &mut EditableTree<Value>, node: usize, json: &Json) -> Result<(), Message> {
            let Some(children) = json.as_array().filter(|children| !children.is_empty()) else {
                let unfit =
                    || message!("tree-error-leaf", leaf = crate::i18n::excerpt(&json.to_string()));
                tree.nodes[node].value = json.as_f64().and_then(leaf).ok_or_else(unfit)?;
                return Ok(());
            };
            children.iter().try_for_each(|child| {
                tree.grow(node, Value::DRAW).and_then(|at| fill(tree, at, child))
            })
        }
        let json = serde_json::from_str(&notation::as_json(text)?);
        let json = json.map_err(|error| notation::fault(text, &error))?;
        let mut tree = EditableTree::new(Value::DRAW);
        fill(&mut tree, 0, &json).map(|()| Self::of(tree))
    }

    pub fn random(seed: u64, levels: u16) -> Self {
        fn fill(tree: &mut EditableTree<Value>, node: usize, levels: u16, rng: &mut Pcg32) {
            if levels == 0 {
                return tree.nodes[node].value = Value::whole(rng.random_range(-9..=20));
            }
            for _ in 0..rng.random_range(2..=3) {
                if let Ok(child) = tree.grow(node, Value::DRAW) {
                    fill(tree, child, levels - 1, rng);
                }
            }
        }
        let mut tree = EditableTree::new(Value::DRAW);
        fill(&mut tree, 0, levels, &mut Pcg32::seed_from_u64(seed));
        Self::of(tree)
    }

    fn json(&self, node: usize) -> Json {
        match &self.tree.nodes[node] {
            leaf if leaf.children.is_empty() => json!(leaf.value),
            inner => inner.children.iter().map(|&child| self.json(child)).collect(),
        }
    }

    fn given(&self, node: usize, label: Argument) -> GivenNode {
        let tree_node = &self.tree.nodes[node];
        let child = |(index, &child)| self.given(child, self.label(&node, index));
        GivenNode {
            label,
            value: tree_node.children.is_empty().then(|| tree_node.value.into()),
            children: (0..).zip(&tree_node.children).map(child).collect(),
        }
    }

    fn literal(&self, node: usize) -> Literal {
        let TreeNode { value, children, .. } = &self.tree.nodes[node];
        if children.is_empty() {
            let value = Literal::Decimal(f64::from(value.0) / 1000.0);
            return Literal::Variant("Leaf", Box::new(value));
        }
        let children = Literal::array(children.iter().map(|&child| self.literal(child)));
        Literal::Variant("Node", Box::new(children))
    }
}

impl Game for GameTree {
    type Position = usize;

    fn start(&self) -> usize {
        self.at
    }

    fn moves(&self, &node: &usize) -> u16 {
        self.tree.nodes[node].children.len() as u16
    }

    fn play(&self, &node: &usize, index: u16) -> usize {
        self.tree.nodes[node].children[usize::from(index)]
    }

    fn evaluate(&self, node: &usize) -> Value {
        let value = self.tree.nodes[*node].value;
        if self.side(node) == Side::First { value } else { -value }
    }

    fn starts_with_max(&self) -> bool {
        self.side(&self.at) == Side::First
    }
}

impl GameInfo for GameTree {
    const FACTS: &'static GameFacts = &GameFacts {
        name: "tree",
        tag: "GameTree",
        players: [message!("tree-first"), message!("tree-second")],
        move_order: message!("tree-order"),
        outcomes: message!("game-outcomes"),
        has_draws: true,
        heuristic: None,
    };
    const TEXTS: Texts = Texts {
        title: message!("tree"),
        tab_title: message!("games"),
        instructions: Instructions { about: message!("tree-about"), hint: message!("tree-hint") },
        help: message!("games-help"),
    };
    const HAS_WINNERS: bool = false;

    type Saved = Saved;
    type Setup = Setup;

    fn example() -> Match<Self> {
        Match {
            game: Self::read("[[3,12,8],[2,4,6],[14,5,2]]").expect("the course's tree"),
            depth: None,
        }
    }

    fn opening(&self) -> Self {
        Self::of(EditableTree::new(Value::DRAW))
    }

    fn at(&self, at: usize) -> Self {
        Self { at, tree: self.tree.clone() }
    }

    fn from_setup(setup: Setup) -> Result<Described, Message> {
        let board = Match { game: Self::read(&setup.tree)?, depth: None };
        Ok(Described::One { board: board.into(), remark: notation::doubt(&setup.tree) })
    }

    fn from_saved(saved: Saved) -> Result<Match<Self>, FieldError> {
        let game = Self::read(&saved.tree).map_err(FieldError::in_field("tree"))?;
        if saved.at >= game.tree.nodes.len() {
            return Err(FieldError::in_field("at")(message!("error-number-range")));
        }
        Ok(Match { game: game.at(saved.at), depth: None })
    }

    fn to_saved(&self, _: Option<u16>) -> Saved {
        Saved { tree: self.json(0).to_string(), at: self.at }
    }

    /// The variant is the same tree, with its leaves' values shuffled.
    fn varied(&self, rng: &mut Pcg32) -> Self {
        let mut tree = (*self.tree).clone();
        let mut leaves = Vec::from_iter(tree.nodes.iter_mut().filter(|it| it.children.is_empty()));
        let mut values = Vec::from_iter(leaves.iter().map(|leaf| leaf.value));
        values.shuffle(rng);
        for (leaf, value) in leaves.iter_mut().zip(values) {
            leaf.value = value;
        }
        Self { tree: Arc::new(tree), at: self.at }
    }

    fn side(&self, &node: &usize) -> Side {
        Side::after(self.tree.nodes[node].depth)
    }

    fn notate(&self, _: &usize, index: u16) -> Notated {
        Notated::Place(index)
    }

    fn action(&self, node: &usize, index: u16) -> Message {
        message!("tree-action", branch = self.label(node, index))
    }

    /// A branch's label is never a bare number, which would be taken for a value.
    fn label(&self, _: &usize, index: u16) -> Argument {
        message!("tree-branch", branch = index).into()
    }

    fn given_tree(&self) -> Option<GivenNode> {
        Some(self.given(self.at, "".into()))
    }

    fn listing_params(&self) -> ListingParams {
        ListingParams::new("games").value("tree", self.literal(self.at))
    }

    fn drawing(&self) -> String {
        format!("{}\n", self.json(self.at))
    }
}
