fn main() -> std::process::ExitCode {
    dune_rules::commands::main()
}
