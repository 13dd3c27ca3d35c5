//! English and French have the same messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use ariane::i18n::Language;

fn texts(folder: &Path) -> Vec<String> {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => texts(&path),
        path => vec![fs::read_to_string(path).unwrap()],
    };
    fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .flat_map(read)
        .collect()
}

/// Each key, with the names of its arguments.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut key) = (BTreeMap::<String, BTreeSet<String>>::new(), String::new());
    let text = texts(&Path::new("assets/locales").join(language.code())).concat();
    for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = line.split_once(" =").unwrap().0.to_owned();
        }
        let names = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.entry(key.clone()).or_default().extend(names);
    }
    messages
}

#[test]
fn both_languages_have_every_key() {
    let [english, french] = Language::ALL.map(messages);
    assert!(english.len() > 100);
    for key in english.keys().chain(french.keys()) {
        assert_eq!(english.get(key), french.get(key), "{key}");
    }
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let known = messages(Language::English);
    let code: String = texts(Path::new("src")).concat().split_whitespace().collect();
    for opening in ["message!(\"", ".word(\"", ".action(\""] {
        for rest in code.split(opening).skip(1) {
            let key = rest.split('"').next().unwrap();
            assert!(known.contains_key(key), "{key}");
        }
    }
}
