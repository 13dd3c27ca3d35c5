//! What is remembered from one start to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::placement::WindowPlacement;
use super::program::ProgramSettings;
use super::tabs::{TabMemory, Tabs};
use super::views::watch::WatchSettings;
use crate::export::Paper;
use crate::i18n::{Language, Message, Notation, excerpt};
use crate::io::own_files::Salvage;
use crate::io::{disk, own_files};
use crate::message;
use crate::problems::editor::USUAL_SWITCHES;
use crate::ron_text::SoundFields;
use crate::scene::{Switches, Theme};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The chosen language, or `None` for the system's.
    pub language: Option<Language>,
    /// The chosen theme, or `None` for the system's.
    pub theme: Option<Theme>,
    pub zoom: f32,
    /// Whether pieces are seen to move.
    pub has_motion: bool,
    pub notation: Notation,
    pub paper: Paper,
    pub prints_black_and_white: bool,
    /// Whether a worksheet's key goes in a file of its own.
    pub has_separate_key: bool,
    pub switches: Switches,
    pub watch: WatchSettings,
    pub program: ProgramSettings,
    pub recent: Vec<PathBuf>,
    pub tab: String,
    /// Whether `tab` was in Play. A game would seem lost if the tab reopened in another view.
    pub is_playing: bool,
    /// The other tabs, from the one used last.
    pub tabs_behind: Vec<TabMemory>,
    pub window: Option<WindowPlacement>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: None,
            zoom: 1.0,
            has_motion: true,
            notation: Notation::default(),
            paper: Paper::default(),
            prints_black_and_white: false,
            has_separate_key: false,
            switches: Switches::of(USUAL_SWITCHES.iter().copied()),
            watch: WatchSettings::default(),
            program: ProgramSettings::default(),
            recent: Vec::new(),
            tab: String::new(),
            is_playing: false,
            tabs_behind: Vec::new(),
            window: None,
        }
    }
}

impl Settings {
    pub const ZOOMS: [f32; 7] = [0.75, 0.9, 1.0, 1.25, 1.5, 2.0, 3.0];

    pub fn path(folder: &Path) -> PathBuf {
        folder.join("settings.ron")
    }

    /// Reads the settings, and adds to `news` what could not be read.
    pub fn load(folder: &Path, news: &mut Vec<Message>) -> Self {
        let path = Self::path(folder);
        let mut settings = own_files::salvage(&path, message!("lost-settings"), Self::parse, news)
            .unwrap_or_default();
        settings.watch.take_from_version_1(&mut settings.switches);
        settings
    }

    /// A setting that is damaged gets its usual value, and costs no other.
    fn parse(text: &str) -> Option<Salvage<Self>> {
        let read = |text: &str| {
            ron::from_str::<Self>(text).ok().filter(|settings| settings.zoom.is_finite())
        };
        if let Some(settings) = read(text) {
            return Some(Salvage::whole(settings));
        }
        let sound = SoundFields::of(text, |text| read(text).is_some())?;
        let loss = |name| message!("lost-setting", name = excerpt(name));
        let losses = sound.damaged.into_iter().map(loss).collect();
        Some(Salvage { value: read(&sound.text)?, losses })
    }

    pub fn to_ron(&self) -> String {
        let text = ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::new());
        text.expect("settings are plain data")
    }

    pub fn remember_tabs(&mut self, tabs: &Tabs) {
        self.tabs_behind = tabs.memories().collect();
        TabMemory { name: self.tab, is_playing: self.is_playing } = self.tabs_behind.remove(0);
    }

    pub fn remember(&mut self, path: &Path) {
        const MOST_RECENT: usize = 8;
        let path = disk::absolute(path);
        if own_files::can_hold(&path) {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_choices_of_version_1_for_watch_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        let names = r#""code-python", "hide-pane-code", "hide-refusals", "sudoku-advance""#;
        std::fs::write(Settings::path(folder.path()), format!("(switches: [{names}])")).unwrap();
        let text: String =
            Settings::load(folder.path(), &mut Vec::new()).to_ron().split_whitespace().collect();
        assert!(text.contains(r#"switches:["sudoku-advance",]"#), "{text}");
        assert!(text.contains("code:Python,hidden_panes:[Code,],hides_refusals:true"), "{text}");
    }
}
