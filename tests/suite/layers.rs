//! Imports go one way only. `docs/architecture.md` shows the same layers.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom. A module uses only those of the layers before its own.
const LAYERS: [&[&str]; 13] = [
    &["bits", "cancel", "engine", "grid"],
    &["i18n"],
    &["error", "io", "scene", "validate"],
    &["ron_text", "search"],
    &["watch"],
    &["model"],
    &["compare", "document", "export", "worker"],
    &["widgets"],
    &["problems"],
    &["program"],
    &["lab"],
    &["lesson"],
    &["app", "cli"],
];

/// Macros are named from the crate's root, wherever they are written.
fn home_of(name: &str) -> &str {
    match name {
        "message" => "i18n",
        "each_problem" => "problems",
        module => module,
    }
}

fn layer_of(module: &str) -> usize {
    let layer = LAYERS.iter().position(|layer| layer.contains(&module));
    layer.unwrap_or_else(|| panic!("`{module}` is in no layer"))
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// What a file uses that it must not. Its path starts under `src`.
fn faults(path: &Path, text: &str) -> Vec<String> {
    let parts =
        Vec::from_iter(path.with_extension("").iter().map(|part| part.display().to_string()));
    let module = parts[0].as_str();
    let is_editor = parts.iter().any(|part| part == "editor");
    let mut faults = Vec::new();
    for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for rest in line.split("crate::").skip(1) {
            let is_in_name = |symbol: char| symbol.is_alphanumeric() || symbol == '_';
            let used = home_of(rest.split(|symbol| !is_in_name(symbol)).next().unwrap());
            let goes_up = used != module && layer_of(used) >= layer_of(module);
            let is_for_editors = module == "problems" && matches!(used, "widgets" | "worker");
            if goes_up || (is_for_editors && !is_editor) {
                faults.push(format!("{} uses {used}", path.display()));
            }
        }
        if line.contains("egui::") && !is_editor && !matches!(module, "widgets" | "app") {
            faults.push(format!("{} uses egui", path.display()));
        }
    }
    faults
}

#[test]
fn every_import_goes_down() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut all = Vec::new();
    for file in files_under(source.clone()) {
        let path = file.strip_prefix(&source).unwrap();
        all.extend(faults(path, &fs::read_to_string(&file).unwrap()));
    }
    assert_eq!(all, [""; 0]);
}

#[test]
fn an_import_that_goes_up_or_sideways_is_caught() {
    for (path, line) in [
        ("search/run.rs", "use crate::model::Problem;"),
        ("export/page.rs", "let text = crate::document::Envelope;"),
        ("problems/queens/rules.rs", "use crate::widgets::Canvas;"),
        ("problems/queens/picture.rs", "use egui::Rect;"),
    ] {
        assert_eq!(faults(Path::new(path), line).len(), 1, "{path}");
    }
}
