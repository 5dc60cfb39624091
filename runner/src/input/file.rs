//! Reads a text file, from disk or from the built-in suite.

use std::{fs::File, io::Read, path::Path, sync::Arc};

use super::{
    built_in,
    diagnostic::Diagnostic,
    limits,
    text::{Span, TextFile},
};

/// Reads a file of UTF-8 text.
///
/// # Errors
/// The file is unreadable, too large or not UTF-8.
pub fn read_text(path: &Path) -> Result<Arc<TextFile>, Diagnostic> {
    if let Some(text) = built_in::text(path) {
        return Ok(TextFile::new(path, text));
    }
    let mut bytes = Vec::with_capacity(8 << 10);
    File::open(path).and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)).map_err(
        |cause| {
            let carried = built_in::counterpart(path);
            let help = carried.map(|it| format!("the built-in suite has it: {}", it.display()));
            Diagnostic::unreadable(path, &cause).help(help)
        },
    )?;
    if bytes.len() > limits::FILE_BYTES {
        let limit = limits::FILE_BYTES >> 20;
        return Err(Diagnostic::new(format!("{} is larger than the limit of {limit} MiB", path.display())));
    }
    String::from_utf8(bytes).map(|text| TextFile::new(path, text)).map_err(|error| {
        let good = error.utf8_error().valid_up_to();
        let shown = TextFile::new(path, String::from_utf8_lossy(error.as_bytes()));
        Diagnostic::at(&shown, Span::new(good..good + char::REPLACEMENT_CHARACTER.len_utf8()), "the text is not UTF-8")
            .help("save the file with the encoding UTF-8".to_owned())
    })
}
