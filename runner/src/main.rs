fn main() -> std::process::ExitCode {
    dune_rules::cli::main()
}
