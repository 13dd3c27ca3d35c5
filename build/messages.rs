//! Lists the messages of `assets/locales` with their arguments, so that the compiler can check
//! every `message!`. The build fails if a file does not parse, or if French and English disagree.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each key, with the names of its arguments.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

pub fn list() {
    let english = read_catalogue(Path::new("assets/locales/en"));
    let french = read_catalogue(Path::new("assets/locales/fr"));
    for key in BTreeSet::from_iter(english.keys().chain(french.keys())) {
        match (english.get(key), french.get(key)) {
            (Some(english), Some(french)) if english == french => {}
            (Some(english), Some(french)) => {
                println!(
                    "cargo::error={key} takes {english:?} in English, but {french:?} in French"
                );
            }
            (None, _) => println!("cargo::error={key} has no English text"),
            (_, None) => println!("cargo::error={key} has no French text"),
        }
    }

    let mut table = String::from("&[\n");
    for (key, arguments) in &english {
        table += &format!("    ({key:?}, &{:?}),\n", Vec::from_iter(arguments));
    }
    table += "]\n";
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("catalogue.rs"), table).expect("OUT_DIR can be written to");
}

fn read_catalogue(folder: &Path) -> Catalogue {
    let mut catalogue = Catalogue::new();
    for file in fs::read_dir(folder).expect("each language has a folder") {
        let path = file.expect("the folder can be listed").path();
        let text = fs::read_to_string(&path).expect("Fluent files are UTF-8");
        let resource = fluent_syntax::parser::parse(text.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let arguments = message.value.iter().flat_map(variables_of_pattern).collect();
            if catalogue.insert(key.to_owned(), arguments).is_some() {
                println!("cargo::error={key} is written twice in {}", folder.display());
            }
        }
    }
    catalogue
}

fn variables_of_pattern(pattern: &Pattern<&str>) -> Vec<String> {
    let mut names = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (value, variants) = match expression {
            Expression::Inline(value) => (value, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = value {
            names.push(id.name.to_owned());
        }
        for variant in variants {
            names.extend(variables_of_pattern(&variant.value));
        }
    }
    names
}
