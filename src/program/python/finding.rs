//! Finds Python wherever people have it.

use std::env;
use std::fs;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Deserialize;

use super::Python;
use super::process::Process;
use crate::cancel::{CancelCheck, Cancelled};
use crate::error::Error;
use crate::i18n::Message;
use crate::io::disk;
use crate::message;

const OLDEST: [u32; 2] = [3, 8];
/// A first start from a network drive, under an antivirus, is slow.
const PATIENCE: Duration = Duration::from_secs(15);

/// Python 2 runs it too, so that it can be told apart from something that is not Python.
const QUESTION: &str = "\
import sys
sys.path[:] = [folder for folder in sys.path if folder]
import json
version = list(sys.version_info[:2])
has_numpy = False
if version >= [3, 4]:
    import importlib.util
    has_numpy = importlib.util.find_spec('numpy') is not None
print(json.dumps({'path': sys.executable, 'version': version, 'has_numpy': has_numpy}))
";

#[derive(Deserialize)]
struct Answer {
    path: PathBuf,
    version: [u32; 2],
    has_numpy: bool,
}

impl Python {
    /// The one that the user has chosen, or else the first that has numpy, or else the first.
    pub fn find(chosen: Option<&Path>, cancel_check: CancelCheck) -> Result<Self, Error> {
        if let Some(path) = chosen {
            // Python starts in another folder. A bare name is left for the system to look up.
            let path = if path.iter().count() > 1 { disk::absolute(path) } else { path.to_owned() };
            return Ok(Self::at(&path, cancel_check)??);
        }
        let mut first = None;
        for candidate in candidates() {
            match Self::at(&candidate, cancel_check)? {
                Ok(python) if python.has_numpy => return Ok(python),
                Ok(python) => first = first.or(Some(python)),
                Err(_) => {}
            }
        }
        Ok(first.ok_or(message!("python-none"))?)
    }

    /// Asks the program at that path what it is.
    fn at(path: &Path, cancel_check: CancelCheck) -> Result<Result<Self, Message>, Cancelled> {
        let name = path.display().to_string();
        let not_python = message!("python-not-there", path = name.as_str());
        let Ok(mut process) = Process::start(path, QUESTION, &env::temp_dir()) else {
            return Ok(Err(not_python));
        };
        let started = Instant::now();
        while !process.wait_a_moment() && started.elapsed() < PATIENCE {
            cancel_check()?;
        }
        let printed = process.finish().map(|streams| streams.last_line_of_output());
        let answer = printed.ok().and_then(|line| serde_json::from_str::<Answer>(&line).ok());
        let Some(Answer { path, version, has_numpy }) = answer else { return Ok(Err(not_python)) };
        let is_too_old = version < OLDEST;
        let version = format!("{}.{}", version[0], version[1]);
        if is_too_old {
            return Ok(Err(message!("python-too-old", path = name, version = version)));
        }
        Ok(Ok(Self { path, version, has_numpy }))
    }
}

/// The files that may be Python, the likeliest first.
fn candidates() -> Vec<PathBuf> {
    let names: &[&str] = if cfg!(windows) {
        &["py.exe", "python.exe", "python3.exe"]
    } else {
        &["python3", "python"]
    };
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    // A relative folder could be the one that holds the students' files.
    let folders = folders.iter().filter(|folder| folder.is_absolute());
    let on_path = names.iter().flat_map(|name| folders.clone().map(move |it| it.join(name)));
    let mut candidates = Vec::from_iter(on_path.chain(installed(&install_folders())));
    candidates.retain(|path| path.is_file() && !is_store_stub(path));
    candidates
}

/// Windows has a `python.exe` that only opens its Store. The Store's own Python is in a folder
/// under the stub's, and [`installed`] finds it there.
fn is_store_stub(path: &Path) -> bool {
    path.parent().and_then(Path::file_name).is_some_and(|it| it.eq_ignore_ascii_case("WindowsApps"))
}

/// Where installers put their own folder.
fn install_folders() -> Vec<PathBuf> {
    let variable = |name: &str| env::var_os(name).map(PathBuf::from);
    let mut folders = Vec::from_iter(env::home_dir());
    if cfg!(windows) {
        let local = variable("LOCALAPPDATA");
        for below in ["Programs/Python", "Programs", "Microsoft/WindowsApps", ""] {
            folders.extend(local.iter().map(|local| local.join(below)));
        }
        folders.extend(
            ["ProgramFiles", "ProgramFiles(x86)", "ProgramData"]
                .map(variable)
                .into_iter()
                .flatten(),
        );
        folders.extend(variable("SystemDrive").map(|drive| drive.join(MAIN_SEPARATOR_STR)));
    } else {
        folders.extend(env::home_dir().map(|home| home.join("apps")));
        folders.extend(["/opt", "/Applications"].map(PathBuf::from));
    }
    folders
}

/// Where Python would be in each distribution that is installed in one of these folders.
fn installed(folders: &[PathBuf]) -> Vec<PathBuf> {
    const DISTRIBUTIONS: [&str; 7] =
        ["python", "thonny", "edupython", "anaconda", "miniconda", "miniforge", "homebrew"];
    const WITHIN: [&str; 4] = [
        "python.exe",
        // EduPython
        "App/python.exe",
        "bin/python3",
        // Thonny on macOS
        "Contents/Frameworks/Python.framework/Versions/Current/bin/python3",
    ];
    let is_distribution = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        DISTRIBUTIONS.iter().any(|distribution| name.starts_with(distribution))
    };
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let distributions = entries.map(|entry| entry.path()).filter(is_distribution);
    distributions.flat_map(|folder| WITHIN.map(|within| folder.join(within))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_distributions_are_looked_into_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let wanted = ["Thonny/python.exe", "EduPython/App/python.exe", "anaconda3/bin/python3"];
        for file in wanted.iter().chain(&["homework/python.exe"]) {
            fs::create_dir_all(folder.path().join(file).parent().unwrap()).unwrap();
        }
        let found = installed(&[folder.path().to_owned()]);
        assert!(wanted.iter().all(|file| found.contains(&folder.path().join(file))));
        assert!(!found.contains(&folder.path().join("homework/python.exe")));
    }

    #[test]
    fn the_stub_of_the_store_is_passed_over_but_not_its_python() {
        let apps = Path::new("Microsoft/WindowsApps");
        assert!(is_store_stub(&apps.join("python.exe")));
        assert!(!is_store_stub(&apps.join("PythonSoftwareFoundation.Python.3.12/python.exe")));
    }
}
