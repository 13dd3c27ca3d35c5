//! The flags that describe a board, and its drawing in a terminal.

use std::path::PathBuf;

use super::dictionary::DictionaryKind;
use super::{Dictionary, Word, WordSource, Words};
use crate::i18n::{Localizer, Message};
use crate::io::{cannot_open, disk};
use crate::message;
use crate::model::{CliProblem, Described};

#[derive(clap::Args)]
pub struct Setup {
    /// The root's children, such as 'a(b(b(é))),o(r)'
    #[arg(long, required_unless_present = "letters", conflicts_with = "letters")]
    tree: Option<String>,
    /// Letters, whose distinct orderings make the tree
    #[arg(long)]
    letters: Option<String>,
    /// fr, en, or a file of one word a line
    #[arg(long, default_value = "fr")]
    dictionary: PathBuf,
}

impl CliProblem for Words {
    type Setup = Setup;

    fn from_setup(Setup { tree, letters, dictionary: path }: Setup) -> Result<Described, Message> {
        let dictionary = match path.to_str() {
            Some("fr") => Dictionary::french(),
            Some("en") => Dictionary::english(),
            _ => disk::read_text(&path)
                .and_then(|text| Dictionary::read(&text))
                .map_err(cannot_open(&path))?,
        };
        let is_from_a_file = dictionary.kind == DictionaryKind::Own;
        let remark = is_from_a_file.then(|| message!("words-loaded", count = dictionary.size()));
        let source = WordSource::read(tree.as_deref(), letters.as_deref())?;
        Ok(Described::One { board: Self { source, dictionary }.into(), remark })
    }

    fn drawing(&self, word: Option<&Word>, _: Localizer) -> String {
        word.map_or_else(String::new, |word| format!("{}\n", word.text))
    }
}
