// No console opens behind the window.
#![cfg_attr(windows, windows_subsystem = "windows")]
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    ariane::ui::main()
}
