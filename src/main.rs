// No console opens behind the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    ariane::app::main()
}
