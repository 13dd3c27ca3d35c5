//! Which branches of a tree of letters spell a word?

mod args;
mod dictionary;
#[cfg(feature = "gui")]
mod editor;
mod letters;
#[cfg(feature = "gui")]
mod marks;
mod narrate;
mod picture;
mod rules;
mod samples;
mod word_list;

use emath::Rect;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

pub use self::dictionary::{Dictionary, Stem};
use self::dictionary::{DictionaryKind, has_accent};
pub use self::letters::WordSource;
use self::rules::{Node, Spelling};
use crate::cancel::{CancelCheck, Cancelled};
use crate::i18n::Message;
use crate::message;
use crate::model::{Algorithm, Axis, Found, Growth, Instructions, Problem, Space, Texts};
use crate::scene::{Ink, Scene, Switches};
use crate::search::Goal;
use crate::search::backtracking::Backtracking;
use crate::validate::FieldError;

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub source: WordSource,
    pub dictionary: Dictionary,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Word {
    pub text: String,
    #[serde(skip)]
    node: Node,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saved {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tree: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    dictionary: SavedDictionary,
}

#[derive(Serialize, Deserialize)]
enum SavedDictionary {
    French,
    English,
    List(Vec<String>),
}

impl WordSource {
    fn read(tree: Option<&str>, letters: Option<&str>) -> Result<Self, FieldError> {
        match (tree, letters) {
            (Some(tree), None) => Self::read_tree(tree).map_err(FieldError::in_field("tree")),
            (None, Some(letters)) => {
                Self::read_letters(letters).map_err(FieldError::in_field("letters"))
            }
            _ => Err(FieldError::in_field("tree")(message!("words-error-source"))),
        }
    }
}

impl Words {
    fn is_tree(&self) -> bool {
        matches!(self.source, WordSource::Tree(_))
    }
}

impl Default for Words {
    fn default() -> Self {
        let source = WordSource::read_tree("a(a(b,c),b(b(d(e),é),c(a,è(s,t))),c(b(a)))");
        let dictionary = Dictionary::own(["abbé", "abcès", "acte"]);
        Self { source: source.expect("the course's tree is well formed"), dictionary }
    }
}

impl Problem for Words {
    const NAME: &'static str = "words";
    const TAG: &'static str = "Words";
    const TEXTS: Texts = Texts {
        title: message!("words"),
        tab_title: message!("words"),
        instructions: Instructions { about: message!("words-about"), hint: message!("words-hint") },
        help: message!("words-help"),
    };
    const RIVALS: Option<[&'static str; 2]> = Some(["filter", "prefix"]);
    const GOAL: Goal = Goal::All;

    type Solution = Word;
    type Saved = Saved;

    fn algorithms() -> Vec<Algorithm<Self>> {
        let course = |name, title, prunes| {
            Algorithm::course(name, title, move |board| Backtracking(Spelling::new(board, prunes)))
        };
        vec![
            course("prefix", message!("words-algorithm-prefix"), true),
            course("filter", message!("words-algorithm-filter"), false),
        ]
    }

    fn instructions(&self) -> Instructions {
        if self.is_tree() {
            return Self::TEXTS.instructions;
        }
        Instructions {
            about: message!("words-anagrams-about"),
            hint: message!("words-anagrams-hint"),
        }
    }

    fn from_saved(Saved { tree, letters, dictionary }: Saved) -> Result<Self, FieldError> {
        let dictionary = match dictionary {
            SavedDictionary::French => Dictionary::french(),
            SavedDictionary::English => Dictionary::english(),
            SavedDictionary::List(words) => Dictionary::own(words.iter().map(String::as_str)),
        };
        Ok(Self { source: WordSource::read(tree.as_deref(), letters.as_deref())?, dictionary })
    }

    fn to_saved(&self) -> Saved {
        let dictionary = match self.dictionary.kind {
            DictionaryKind::French => SavedDictionary::French,
            DictionaryKind::English => SavedDictionary::English,
            DictionaryKind::Own => SavedDictionary::List(self.dictionary.words()),
        };
        let text = Some(self.source.text());
        match self.source {
            WordSource::Tree(_) => Saved { tree: text, letters: None, dictionary },
            WordSource::Letters(_) => Saved { tree: None, letters: text, dictionary },
        }
    }

    fn emptied(&self) -> Self {
        let source = match self.source {
            WordSource::Tree(_) => WordSource::Tree(WordSource::bare_tree()),
            WordSource::Letters(_) => WordSource::Letters(Vec::new()),
        };
        Self { source, dictionary: self.dictionary.clone() }
    }

    /// Lists for word games drop their accents, and so have no word for accented letters. The
    /// built-in lists have no ligatures.
    fn caution(&self) -> Option<Message> {
        let letters = self.source.text();
        if self.dictionary.kind != DictionaryKind::Own && letters.contains(['œ', 'æ']) {
            return Some(message!("words-no-ligatures"));
        }
        let is_mismatched = !self.dictionary.has_accents() && has_accent(&letters);
        is_mismatched.then(|| message!("words-no-accents"))
    }

    /// The variant shuffles the children of each node. Anagrams have only one order, so no variant.
    fn varied(&self, rng: &mut Pcg32) -> Option<Self> {
        let WordSource::Tree(tree) = &self.source else { return None };
        Some(Self { source: WordSource::Tree(tree.shuffled(rng)), ..self.clone() })
    }

    fn solution_line(&self, word: &Word) -> String {
        word.text.clone()
    }

    fn growth(&self, _: CancelCheck) -> Result<Growth, Cancelled> {
        let axis = Axis {
            name: message!("words-axis"),
            at: |count| message!("words-at-size", count = count),
        };
        let letters: Vec<char> =
            self.source.text().chars().filter(|symbol| symbol.is_alphabetic()).take(12).collect();
        if letters.is_empty() {
            return Ok(Growth::unavailable(axis, message!("words-growth-no-letter")));
        }
        let board = |count: u16| Self {
            source: WordSource::Letters(letters[..count.into()].to_vec()),
            ..self.clone()
        };
        Ok(Growth::new(axis, 1..=letters.len() as u16, board, vec![Space::factorials()]))
    }

    fn extent(&self, _: &Switches) -> Rect {
        picture::extent(&self.source)
    }

    fn draw(&self, scene: &mut Scene, found: Option<Found<Word>>) {
        match found {
            Some(found) => picture::draw(&self.source, scene, found.solution, found.ink()),
            None => picture::draw(&self.source, scene, &Word::default(), Ink::Path),
        }
    }
}
