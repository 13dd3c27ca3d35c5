//! The orderings of letters that are given in order, looked up in Ariane's own dictionary.

use ariane::problems::words::{Dictionary, Stem, WordSource, Words};

use crate::Counts;

struct Search<'a> {
    dictionary: &'a Dictionary,
    letters: &'a [char],
    /// The letters that are the same as the one before.
    repeats: u32,
    word: [char; 32],
    counts: Counts,
}

impl Search<'_> {
    fn spell<const PRUNES: bool>(&mut self, length: usize, left: u32, stem: Option<Stem>) {
        self.counts.nodes += 1;
        if left == 0 && stem.is_some_and(|stem| self.dictionary.is_word(stem)) {
            self.counts.found(&self.word);
        }
        // Of equal letters, only the first that is left is tried.
        let mut untried = left & !(self.repeats & left << 1);
        while untried != 0 {
            let index = untried.trailing_zeros();
            untried &= untried - 1;
            let letter = self.letters[index as usize];
            let longer = stem.and_then(|stem| self.dictionary.extend(stem, letter));
            if !PRUNES || longer.is_some() {
                self.word[length % 32] = letter;
                self.spell::<PRUNES>(length + 1, left ^ 1 << index, longer);
            }
        }
    }
}

pub fn search<const PRUNES: bool>(Words { source, dictionary }: &Words) -> Counts {
    let WordSource::Letters(letters) = source else { panic!("the benchmark gives letters") };
    let repeated = (1..letters.len()).filter(|&index| letters[index] == letters[index - 1]);
    let repeats = repeated.map(|index| 1 << index).sum();
    let mut search =
        Search { dictionary, letters, repeats, word: [' '; 32], counts: Counts::default() };
    search.spell::<PRUNES>(0, (1 << letters.len()) - 1, Some(dictionary.root()));
    search.counts
}
