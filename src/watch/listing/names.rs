//! The French names of the listings' functions and variables.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::syntax::words;

/// Each line of the file has an English name, a space and its French one.
static FRENCH: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    super::template("french-names.txt").lines().filter_map(|line| line.split_once(' ')).collect()
});

pub fn french_for(name: &str) -> &str {
    FRENCH.get(name).copied().unwrap_or(name)
}

pub fn in_french(code: &str) -> String {
    let mut french = String::new();
    for word in words(code) {
        // After a dot comes a name of the language's own, and after a `$` that of a value.
        let is_ours = !french.ends_with(['.', '$']);
        french += if is_ours { french_for(word) } else { word };
    }
    french
}
