//! What any language needs in order to find its interpreters, and to ask each what it is.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

use super::{Process, last_line};
use crate::cancel::{CancelCheck, Cancelled};
use crate::io::disk;

/// A first start from a network drive, under an antivirus, is slow.
const PATIENCE: Duration = Duration::from_secs(15);

pub fn command_folders() -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    // A relative folder could be the one that holds the students' files.
    folders.retain(|folder| folder.is_absolute());
    if cfg!(target_os = "macos") {
        // An app that the Finder starts does not get the shell's PATH.
        folders.extend(["/usr/local/bin", "/opt/homebrew/bin"].map(PathBuf::from));
    }
    folders
}

pub fn name_starts_with(path: &Path, starts: &[&str]) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    starts.iter().any(|start| name.starts_with(start))
}

/// An interpreter starts in another folder. A bare name is left for the system to look up.
pub fn as_chosen(path: &Path) -> PathBuf {
    if path.iter().count() > 1 { disk::absolute(path) } else { path.to_owned() }
}

/// Starts all the files at once, and returns those whose last line is a reply, in order. `start`
/// gives the command for a file, and the text for its standard input.
pub fn ask<Reply: DeserializeOwned>(
    paths: &[PathBuf],
    start: &dyn Fn(&Path) -> (Command, String),
    cancel_check: CancelCheck,
) -> Result<Vec<(PathBuf, Reply)>, Cancelled> {
    let process_of = |path: &PathBuf| {
        let (command, input) = start(path);
        let mut process = Process::start(command, &env::temp_dir()).ok()?;
        process.feed(input).ok()?;
        Some((path.clone(), process))
    };
    let processes = Vec::from_iter(paths.iter().filter_map(process_of));
    let started = Instant::now();
    let mut answers = Vec::new();
    for (path, mut process) in processes {
        while !process.wait_a_moment() && started.elapsed() < PATIENCE {
            cancel_check()?;
        }
        let printed = process.finish().and_then(|streams| last_line(&streams.output));
        let reply = printed.ok().and_then(|line| serde_json::from_str(&line).ok());
        answers.extend(reply.map(|reply| (path, reply)));
    }
    Ok(answers)
}
