//! The languages, and the Fluent files built in for each.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

type Bundle = FluentBundle<FluentResource>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Language {
    #[default]
    #[value(name = "en")]
    English,
    #[value(name = "fr")]
    French,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    pub fn of_system() -> Self {
        let speaks = |locale: String| {
            Self::ALL.into_iter().find(|language| locale.starts_with(language.code()))
        };
        sys_locale::get_locales().find_map(speaks).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::French => "Français",
        }
    }

    /// A whole number with its thousands set apart.
    pub fn number(self, number: u128) -> String {
        let separator = match self {
            Self::English => ',',
            Self::French => '\u{a0}',
        };
        let digits = number.to_string();
        let mut grouped = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(separator);
            }
            grouped.push(digit);
        }
        grouped
    }

    pub fn decimal(self, number: f64, places: usize) -> String {
        let text = format!("{number:.places$}");
        match self {
            Self::English => text,
            Self::French => text.replace('.', ","),
        }
    }

    pub(super) fn format(self, key: &str, arguments: &FluentArgs) -> String {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.load());
        static FRENCH: LazyLock<Bundle> = LazyLock::new(|| Language::French.load());
        let bundle = match self {
            Self::English => &ENGLISH,
            Self::French => &FRENCH,
        };
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|text| bundle.format_pattern(text, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.map_or_else(|| key.to_owned(), |text| text.into_owned())
    }

    fn load(self) -> Bundle {
        let locale = self.code().parse().expect("a language code is a locale");
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        // The marks that isolate right-to-left text would show as boxes.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(match self {
            Self::English => |value, _| Self::English.grouped(value),
            Self::French => |value, _| Self::French.grouped(value),
        }));
        for file in LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files) {
            let source = String::from_utf8_lossy(file.contents()).into_owned();
            let resource = FluentResource::try_new(source).expect("built-in Fluent files parse");
            bundle.add_resource(resource).expect("built-in messages have distinct keys");
        }
        bundle
    }

    fn grouped(self, value: &FluentValue) -> Option<String> {
        match value {
            FluentValue::Number(number) => Some(self.number(number.value as u128)),
            _ => None,
        }
    }
}

/// The name and the text of each file in a language's own folder. A file's name starts with a
/// number, which gives the order and is left out.
pub fn numbered_files(
    folders: &'static Dir,
    language: Language,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let mut files =
        Vec::from_iter(folders.get_dir(language.code()).into_iter().flat_map(Dir::files));
    files.sort_by_key(|file| file.path());
    files.into_iter().filter_map(|file| {
        let (_, name) = file.path().file_stem()?.to_str()?.split_once('-')?;
        Some((name, file.contents_utf8()?))
    })
}
