//! The report's folder. Nothing in it is removed or replaced unless a report wrote it.
//!
//! Each file ends with a seal: a comment with a hash of its address and its text. So a page that someone has edited, or
//! copied to another name, no longer counts as the report's.

use std::{
    fmt::Display,
    fs,
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};

use crate::{input::diagnostic::Diagnostic, report::output::unwritable};

const STYLE: &str = "report.css";
const ASSETS: [(&str, &str); 3] = [
    (STYLE, include_str!("report.css")),
    ("case.js", include_str!("case.js")),
    ("search.js", include_str!("search.js")),
];
const GENERATED: [&str; 3] = ["index.html", "games.js", "entries.js"];
const FOLDERS: [&str; 4] = ["cases", "rules", "topics", "pages"];
/// Each file is written here and then renamed, so that a full disk or an interrupt leaves none without its seal.
const DRAFT: &str = ".dune-rules-draft";
const SEAL_LABEL: &str = "written by dune-rules:";

/// The first release sealed nothing. Its reports are known by the first line of their style, and their pages by their
/// header.
const UNSEALED_STYLE: &str = "/* The report of dune-rules. */";
const UNSEALED_PAGE: &str = r#"<header><nav><a href="../index.html">dune-rules</a><a href="../index.html#topics">"#;

pub struct Site(PathBuf);

impl Site {
    /// Makes the folder, or clears an earlier report from it. Other files in it are left alone.
    ///
    /// # Errors
    /// The folder cannot be written, or the report would replace something that is not an earlier report's.
    pub fn create(folder: &Path) -> Result<Site, Diagnostic> {
        let site = Site(folder.to_owned());
        let style = site.read(STYLE);
        let is_unsealed = style.as_deref().is_some_and(|style| {
            (style.starts_with(UNSEALED_STYLE) || UNSEALED_STYLE.starts_with(style)) && !style.contains(SEAL_LABEL)
        });
        let mut files = ASSETS.iter().map(|(name, _)| name).chain(&GENERATED);
        let taken = match style {
            _ if is_unsealed => None,
            Some(_) => files.find(|name| !site.may_replace(name)),
            None => files.chain(&FOLDERS).find(|name| !site.may_replace(name)),
        };
        taken.map_or(Ok(()), |name| Err(site.in_the_way(name)))?;

        site.clear(is_unsealed).map_err(|cause| unwritable(folder, &cause))?;
        // The style goes first, and is never removed, since it is what makes the folders below a report's.
        ASSETS.iter().try_for_each(|(name, text)| site.put(name, (*text).to_owned()))?;
        for pages in FOLDERS.map(|name| folder.join(name)) {
            fs::create_dir_all(&pages).map_err(|cause| unwritable(&pages, &cause))?;
        }
        Ok(site)
    }

    /// # Errors
    /// The file cannot be written, or someone else's is at that address.
    pub fn write(&self, address: &str, content: impl Display) -> Result<(), Diagnostic> {
        if self.may_replace(address) { self.put(address, content.to_string()) } else { Err(self.in_the_way(address)) }
    }

    fn put(&self, address: &str, mut text: String) -> Result<(), Diagnostic> {
        text += &seal(address, &text);
        let (path, draft) = (self.0.join(address), self.0.join(DRAFT));
        let written = fs::File::create_new(&draft).and_then(|mut file| file.write_all(text.as_bytes()));
        written.and_then(|()| fs::rename(&draft, &path)).map_err(|cause| {
            drop(fs::remove_file(&draft));
            unwritable(&path, &cause)
        })
    }

    /// Makes the folder, and removes all of an earlier report but its style.
    fn clear(&self, is_unsealed: bool) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let scripts = ASSETS.iter().map(|&(name, _)| name).filter(|&name| name != STYLE);
        let mut earlier: Vec<String> = GENERATED.into_iter().chain(scripts).chain([DRAFT]).map(str::to_owned).collect();
        for folder in FOLDERS {
            let names = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten().map(|it| it.file_name());
            let pages = names.map(|name| format!("{folder}/{}", name.display())).filter(|it| it.ends_with(".html"));
            earlier.extend(pages.filter(|address| {
                let text = self.read(address).unwrap_or_default();
                is_sealed(address, &text) || (is_unsealed && text.contains(UNSEALED_PAGE) && !text.contains(SEAL_LABEL))
            }));
        }
        earlier.iter().try_for_each(|address| match fs::remove_file(self.0.join(address)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }

    /// The text at an address. None unless it is a plain file: a link is never the report's own.
    fn read(&self, address: &str) -> Option<String> {
        let path = self.0.join(address);
        path.symlink_metadata().ok().filter(fs::Metadata::is_file).and_then(|_| fs::read_to_string(path).ok())
    }

    /// Whether nothing would be lost by writing to this address.
    fn may_replace(&self, address: &str) -> bool {
        self.0.join(address).symlink_metadata().is_err()
            || self.read(address).is_some_and(|text| text.is_empty() || is_sealed(address, &text))
    }

    fn in_the_way(&self, address: &str) -> Diagnostic {
        let path = self.0.join(address);
        Diagnostic::new(format!("{} is in the way: it is not of an earlier report, or has been edited", path.display()))
            .help("move it, or give --html a new or empty folder".to_owned())
    }
}

/// The last line of the file that has this address and text. Its length does not depend on the text.
fn seal(address: &str, text: &str) -> String {
    let digest = Sha256::new().chain_update(address).chain_update(text).finalize();
    let hash = digest.iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte));
    let (open, close) = if address.ends_with(".html") { ("<!--", "-->") } else { ("/*", "*/") };
    format!("\n{open} {SEAL_LABEL} {hash:016x} {close}\n")
}

fn is_sealed(address: &str, file: &str) -> bool {
    let parts = file.len().checked_sub(seal(address, "").len()).and_then(|length| file.split_at_checked(length));
    parts.is_some_and(|(text, last_line)| last_line == seal(address, text))
}
