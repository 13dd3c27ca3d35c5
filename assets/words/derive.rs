//! Derives `fr.fst` and `en.fst`: see the README in this folder.

use std::collections::{BTreeSet, HashMap};
use std::error::Error;
use std::fs;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/words");

fn main() -> Result<(), Box<dyn Error>> {
    let read = fs::read_to_string;
    let french = french(&read("/usr/share/hunspell/fr.dic")?, &read("/usr/share/hunspell/fr.aff")?);
    write("fr", french, "aàyô")?;
    write("en", english(&read("/usr/share/dict/american-english")?), "a")
}

fn write(
    language: &str,
    mut words: BTreeSet<String>,
    lone_letters: &str,
) -> Result<(), Box<dyn Error>> {
    // Names have capitals, and most abbreviations no vowel.
    words.retain(|word| {
        word.chars().all(char::is_lowercase)
            && word.contains(|letter| "aeiouyàâéèêëîïôùû".contains(letter))
            && (word.chars().count() > 1 || lone_letters.contains(word.as_str()))
    });
    println!("{language}: {} words", words.len());
    Ok(fs::write(
        format!("{FOLDER}/{language}.fst"),
        fst::Set::from_iter(words)?.as_fst().as_bytes(),
    )?)
}

fn english(list: &str) -> BTreeSet<String> {
    let unfit: Vec<&str> = include_str!("unfit-en.txt").split_whitespace().collect();
    let is_unfit = |word: &str| {
        unfit.iter().any(|entry| match entry.strip_suffix('*') {
            Some(start) => word.starts_with(start),
            None => word.strip_prefix(entry).is_some_and(|rest| ["", "s"].contains(&rest)),
        })
    };
    list.lines().filter(|word| !is_unfit(word)).map(String::from).collect()
}

struct Suffix<'a> {
    strip: &'a str,
    add: &'a str,
    condition: &'a str,
}

fn french(stems: &str, affixes: &str) -> BTreeSet<String> {
    let mut suffixes: HashMap<&str, Vec<Suffix>> = HashMap::new();
    for fields in affixes.lines().map(|line| Vec::from_iter(line.split_whitespace())) {
        if let ["SFX", flag, strip, add, condition, ..] = fields[..] {
            let [strip, add] =
                [strip, add.split('/').next().unwrap_or(add)].map(|it| it.trim_matches('0'));
            suffixes.entry(flag).or_default().push(Suffix { strip, add, condition });
        }
    }
    let unfit: BTreeSet<&str> = include_str!("unfit-fr.txt").split_whitespace().collect();
    let mut words = BTreeSet::new();
    for line in stems.lines() {
        let entry = line.split_whitespace().next().unwrap_or_default();
        let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
        let flags: Vec<&str> =
            (0..flags.len()).step_by(2).filter_map(|at| flags.get(at..at + 2)).collect();
        // Forbidden words, symbols, and those that a spell checker would not suggest.
        if unfit.contains(stem) || flags.iter().any(|flag| ["{}", "||", "--"].contains(flag)) {
            continue;
        }
        let rules = flags.iter().filter_map(|flag| suffixes.get(flag)).flatten();
        let forms = rules.filter(|rule| ends_as(stem, rule.condition));
        let forms =
            forms.filter_map(|rule| Some(stem.strip_suffix(rule.strip)?.to_owned() + rule.add));
        let bare = (!flags.contains(&"()")).then(|| stem.to_owned());
        words.extend(forms.chain(bare).map(|word| word.replace('œ', "oe").replace('æ', "ae")));
    }
    words
}

/// Whether a word ends as a Hunspell condition says: letters, `.`, `[abc]` and `[^abc]`.
fn ends_as(word: &str, condition: &str) -> bool {
    let (mut letters, mut symbols) = (word.chars().rev(), condition.chars().rev());
    while let Some(symbol) = symbols.next() {
        let Some(letter) = letters.next() else { return false };
        let fits = if symbol == ']' {
            let set: String = symbols.by_ref().take_while(|&symbol| symbol != '[').collect();
            set.contains(letter) != set.ends_with('^')
        } else {
            symbol == '.' || symbol == letter
        };
        if !fits {
            return false;
        }
    }
    true
}
