#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    ariane::ui::main()
}
