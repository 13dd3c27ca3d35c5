//! No message is left over. The build script and `message!` check the rest.

use std::fs;
use std::path::Path;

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

#[test]
fn every_message_is_used() {
    let code: String = texts(Path::new("src")).concat().split_whitespace().collect();
    let english = texts(Path::new("assets/locales/en")).concat();
    let entries = english.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let keys = entries.map(|line| line.split_once(" =").unwrap().0);
    // The title of an example is found from the name of its file.
    let is_used =
        |key: &str| key.contains("-example-") || code.contains(&format!("message!(\"{key}\""));
    assert_eq!(Vec::from_iter(keys.filter(|key| !is_used(key))), [""; 0]);
}
