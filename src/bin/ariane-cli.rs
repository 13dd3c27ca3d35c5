fn main() -> std::process::ExitCode {
    ariane::cli::main()
}
