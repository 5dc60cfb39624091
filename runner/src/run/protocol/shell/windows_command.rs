//! Makes a command that was written for any system one that `cmd` reads as it was meant.

/// The command with `\` for `/` in its first word, which may be quoted. `cmd` reads `./x` as `.` with the switch `/x`.
pub fn with_backslashes_in_program(command: &str) -> String {
    let (command, mut is_quoted) = (command.trim_start(), false);
    let ends_program = |c: char| {
        is_quoted ^= c == '"';
        c.is_whitespace() && !is_quoted
    };
    let (program, arguments) = command.split_at(command.find(ends_program).unwrap_or(command.len()));
    program.replace('/', "\\") + arguments
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_programs_slashes_change() {
        for (written, for_cmd) in [
            ("./x", r".\x"),
            (" ../old/dune-rules serve", r"..\old\dune-rules serve"),
            (r#""C:/My Games/x.exe" /stdio a/b"#, r#""C:\My Games\x.exe" /stdio a/b"#),
            ("python3 ./adapter.py", "python3 ./adapter.py"),
        ] {
            assert_eq!(with_backslashes_in_program(written), for_cmd);
        }
    }
}
