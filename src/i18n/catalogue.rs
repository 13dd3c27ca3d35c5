//! The keys of all messages, against which the compiler checks each `message!`.
//!
//! The checks run in constants, which have no iterators and no `==` on text. Hence the loops.

use std::cmp::Ordering;

/// Each key with the names of its arguments, in the order of the keys. `build/messages.rs` writes it.
const CATALOGUE: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The key of a message that exists in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(&'static str);

impl Key {
    /// In a constant, a wrong key or a wrong set of arguments stops the build.
    pub const fn checked(key: &'static str, given: &[&str]) -> Self {
        let Some(wanted) = arguments_of(key) else {
            panic!("no message has this key in assets/locales")
        };
        let mut index = 0;
        while index < wanted.len() {
            assert!(contains(given, wanted[index]), "an argument of this message is missing");
            index += 1;
        }
        assert!(given.len() == wanted.len(), "this message does not take all these arguments");
        Self(key)
    }

    /// Looks up a key that comes from a file's name. Its message must take no argument.
    pub fn find(key: &str) -> Option<Self> {
        let is_meant =
            |(known, arguments): &&(&str, &[&str])| *known == key && arguments.is_empty();
        CATALOGUE.iter().find(is_meant).map(|(known, _)| Self(known))
    }

    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

/// Uses a binary search, since it runs for every `message!` at every build.
const fn arguments_of(key: &str) -> Option<&'static [&'static str]> {
    let mut low = 0;
    let mut high = CATALOGUE.len();
    while low < high {
        let middle = low.midpoint(high);
        let (known, arguments) = CATALOGUE[middle];
        match compare(known, key) {
            Ordering::Less => low = middle + 1,
            Ordering::Greater => high = middle,
            Ordering::Equal => return Some(arguments),
        }
    }
    None
}

const fn contains(names: &[&str], name: &str) -> bool {
    let mut index = 0;
    while index < names.len() {
        if compare(names[index], name).is_eq() {
            return true;
        }
        index += 1;
    }
    false
}

const fn compare(left: &str, right: &str) -> Ordering {
    let mut left = left.as_bytes();
    let mut right = right.as_bytes();
    loop {
        match (left, right) {
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            (_, []) => return Ordering::Greater,
            ([first, ..], [second, ..]) if *first < *second => return Ordering::Less,
            ([first, ..], [second, ..]) if *first > *second => return Ordering::Greater,
            ([_, left_rest @ ..], [_, right_rest @ ..]) => (left, right) = (left_rest, right_rest),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::*;

    #[test]
    fn every_message_is_accepted_with_its_own_arguments() {
        for &(key, arguments) in CATALOGUE {
            assert_eq!(Key::checked(key, arguments).as_str(), key);
        }
    }

    #[test]
    fn a_wrong_key_or_wrong_arguments_are_refused() {
        for (key, given) in [
            ("error-at-lin", &["line", "cause"][..]),
            ("error-at-line", &["line"]),
            ("error-at-line", &["line", "line"]),
            ("error-at-line", &["line", "cause", "file"]),
        ] {
            assert!(catch_unwind(|| Key::checked(key, given)).is_err(), "{key} {given:?}");
        }
    }
}
