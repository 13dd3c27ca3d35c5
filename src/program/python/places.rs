//! The places where people have Python.

use std::collections::HashSet;
use std::env;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use crate::io::disk::entries_of;
use crate::program::running::probing::{command_folders, name_starts_with};

/// The files that may be Python, each once. Those of the `PATH` come first.
pub fn candidates() -> Vec<PathBuf> {
    let frameworks = entries_of(Path::new("/Library/Frameworks/Python.framework/Versions"));
    let of_frameworks = frameworks.iter().map(|version| version.join("bin")).collect();
    let mut candidates = commands_in(&[command_folders(), of_frameworks].concat());
    #[cfg(windows)]
    candidates.extend(registered());
    candidates.extend(installed(&install_folders()));
    candidates.retain(|path| path.is_file() && !is_store_stub(path));
    if cfg!(target_os = "macos") {
        candidates = candidates.into_iter().flat_map(without_apple_stub).collect();
    }
    // A virtual environment's Python is a link to another, but has modules of its own.
    let identity =
        |path: &Path| Some((path.parent()?.canonicalize().ok()?, path.canonicalize().ok()?));
    let mut seen = HashSet::new();
    candidates.retain(|path| identity(path).is_none_or(|identity| seen.insert(identity)));
    candidates
}

fn commands_in(folders: &[PathBuf]) -> Vec<PathBuf> {
    const LATEST_MINOR: u32 = 25;
    let mut commands = Vec::new();
    for folder in folders {
        if cfg!(windows) {
            commands.extend(["py.exe", "python.exe", "python3.exe"].map(|name| folder.join(name)));
            continue;
        }
        commands.extend(["python3", "python"].map(|name| folder.join(name)));
        // A version manager has a script for each version, which is slow and runs only if chosen.
        if !folder.ends_with("shims") {
            commands
                .extend((8..=LATEST_MINOR).map(|minor| folder.join(format!("python3.{minor}"))));
        }
    }
    commands
}

/// Windows has a `python.exe` that only opens its Store. The Store's own Python is in a folder
/// under the stub's, and [`installed`] finds it there.
fn is_store_stub(path: &Path) -> bool {
    path.parent().and_then(Path::file_name).is_some_and(|it| it.eq_ignore_ascii_case("WindowsApps"))
}

/// Apple's `python3` offers to download the developer tools. Their own Python takes its place.
fn without_apple_stub(path: PathBuf) -> Option<PathBuf> {
    const OF_DEVELOPER_TOOLS: [&str; 2] = [
        "/Library/Developer/CommandLineTools/usr/bin/python3",
        "/Applications/Xcode.app/Contents/Developer/usr/bin/python3",
    ];
    let target = path.canonicalize().unwrap_or_else(|_| path.clone());
    if target != Path::new("/usr/bin/python3") {
        return Some(path);
    }
    OF_DEVELOPER_TOOLS.into_iter().map(PathBuf::from).find(|python| python.is_file())
}

/// The Pythons that installers have declared in the registry, as PEP 514 describes.
#[cfg(windows)]
fn registered() -> Vec<PathBuf> {
    use windows_registry::{CURRENT_USER, Key, LOCAL_MACHINE};

    fn keys_under(key: Key) -> Vec<Key> {
        let names = key.keys().into_iter().flatten();
        names.filter_map(|name| key.open(name).ok()).collect()
    }

    fn executable(environment: Key) -> Option<PathBuf> {
        let install_path = environment.open("InstallPath").ok()?;
        match install_path.get_string("ExecutablePath") {
            Ok(path) => Some(path.into()),
            Err(_) => Some(Path::new(&install_path.get_string("").ok()?).join("python.exe")),
        }
    }

    let roots = [
        CURRENT_USER.open(r"Software\Python"),
        LOCAL_MACHINE.open(r"Software\Python"),
        LOCAL_MACHINE.open(r"Software\WOW6432Node\Python"),
    ];
    let companies = roots.into_iter().flatten().flat_map(keys_under);
    companies.flat_map(keys_under).filter_map(executable).collect()
}

/// Where installers put their own folder, and where people unpack one.
fn install_folders() -> Vec<PathBuf> {
    let under = |root: Option<PathBuf>, parts: &[&str]| -> Vec<PathBuf> {
        root.iter().flat_map(|root| parts.iter().map(|part| root.join(part))).collect()
    };
    let variable = |name: &str| env::var_os(name).map(PathBuf::from);
    if cfg!(windows) {
        // The install manager keeps its Pythons in `Python`.
        let local = ["Python", "Programs/Python", "Programs", "Microsoft/WindowsApps", ""];
        let mut folders = under(variable("LOCALAPPDATA"), &local);
        folders.extend(under(env::home_dir(), &["", "Desktop", "Documents"]));
        for name in ["ProgramFiles", "ProgramFiles(x86)", "ProgramData"] {
            folders.extend(variable(name));
        }
        folders.extend(under(variable("SystemDrive"), &[MAIN_SEPARATOR_STR]));
        folders
    } else if cfg!(target_os = "macos") {
        let mut folders = under(env::home_dir(), &["", "opt", "Library"]);
        folders.extend(["/opt", "/Applications", "/Library"].map(PathBuf::from));
        folders
    } else {
        let mut folders = under(env::home_dir(), &["", "apps", ".local"]);
        folders.push("/opt".into());
        folders
    }
}

/// Where Python would be in each distribution that is installed in one of these folders.
fn installed(folders: &[PathBuf]) -> Vec<PathBuf> {
    const WINPYTHON: [&str; 2] = ["wpy", "winpython"];
    const DISTRIBUTIONS: [&str; 8] = [
        "python",
        "thonny",
        "edupython",
        "spyder",
        "anaconda",
        "miniconda",
        "miniforge",
        "homebrew",
    ];
    const WITHIN: [&str; 7] = [
        "python.exe",
        "bin/python3",
        // EduPython
        "App/python.exe",
        // Spyder 5, then Spyder 6
        "Python/python.exe",
        "envs/spyder-runtime/python.exe",
        "envs/spyder-runtime/bin/python3",
        // Thonny on macOS
        "Contents/Frameworks/Python.framework/Versions/Current/bin/python3",
    ];
    let mut pythons = Vec::new();
    for folder in folders.iter().flat_map(|folder| entries_of(folder)) {
        if name_starts_with(&folder, &DISTRIBUTIONS) {
            pythons.extend(WITHIN.map(|within| folder.join(within)));
        } else if name_starts_with(&folder, &WINPYTHON) {
            // WinPython's interpreter is in `python`, or in a folder such as `python-3.10.7.amd64`.
            let inner = entries_of(&folder).into_iter();
            let inner = inner.filter(|inner| name_starts_with(inner, &["python"]));
            pythons.extend(inner.map(|inner| inner.join("python.exe")));
        }
    }
    pythons
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_usual_distributions_are_looked_into_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let wanted = [
            "Thonny/python.exe",
            "EduPython/App/python.exe",
            "anaconda3/bin/python3",
            "pythoncore-3.14-64/python.exe",
            "Spyder/Python/python.exe",
            "spyder-6/envs/spyder-runtime/python.exe",
            "WPy64-31070/python-3.10.7.amd64/python.exe",
            "WPy64-31380/python/python.exe",
        ];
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

    #[test]
    fn a_python_that_is_not_apples_stub_is_kept() {
        let own = PathBuf::from("/no/such/folder/python3");
        assert_eq!(without_apple_stub(own.clone()), Some(own));
    }
}
