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

use super::address::has_hash;
use crate::{
    input::{diagnostic::Diagnostic, hash::short_hash},
    report::{output::unwritable, seal::LABEL as SEAL_LABEL},
};

const STYLE: &str = "report.css";
const ASSETS: [(&str, &str); 4] = [
    (STYLE, concat!(include_str!("report.css"), include_str!("games/case.css"), include_str!("games/board/board.css"))),
    (
        "case.js",
        concat!(
            include_str!("games/elements.js"),
            include_str!("games/replay.js"),
            include_str!("games/board/pieces.js"),
            include_str!("games/board/magnifier.js"),
            include_str!("games/board/stronghold.js"),
            include_str!("games/board/board.js"),
            include_str!("games/board/key.js"),
            include_str!("games/script_pane.js"),
            include_str!("games/holdings.js"),
            include_str!("games/cards.js"),
            include_str!("games/account.js"),
            include_str!("games/case.js")
        ),
    ),
    ("ranking.js", include_str!("ranking.js")),
    ("search.js", concat!(include_str!("search.js"), include_str!("not_passing.js"))),
];
const GENERATED: [&str; 3] = ["index.html", "games.js", "entries.js"];
const FOLDERS: [&str; 4] = ["cases", "rules", "topics", "pages"];
/// Each file is written here and then renamed, so that a full disk or an interrupt leaves none without its seal.
const DRAFT: &str = ".dune-rules-draft";

/// The first release sealed nothing. Each of its files is known by holding one of these.
const UNSEALED_MARKS: [&str; 6] = [
    "<a class=\"skip\" href=\"#main\">Skip to the content</a>\n<header><nav>",
    "/* The report of dune-rules. */",
    "// Steps through a scenario's games.",
    "// The overview's search over ENTRIES. Every word typed",
    "const GAME = {\"board\":",
    "const ENTRIES = [\n{\"href\":",
];

pub struct Site {
    folder: PathBuf,
    /// The first page that was not written, because someone else's file has its address.
    left_out: Option<String>,
}

impl Site {
    /// Makes the folder, or clears an earlier report from it. Other files in it are left alone.
    ///
    /// # Errors
    /// The folder cannot be written, or the report would replace something that is not an earlier report's.
    pub fn create(folder: &Path) -> Result<Site, Diagnostic> {
        let site = Site { folder: folder.to_owned(), left_out: None };
        // Beside no style, a folder such as `rules` is someone else's.
        let folders = if site.read(STYLE).is_some() { &[][..] } else { &FOLDERS };
        let mut names = ASSETS.iter().map(|(name, _)| name).chain(&GENERATED).chain(folders);
        names.find(|name| !site.may_replace(name)).map_or(Ok(()), |name| Err(site.in_the_way(name)))?;

        site.clear().map_err(|cause| unwritable(folder, &cause))?;
        ASSETS.iter().try_for_each(|(name, text)| site.put(name, (*text).to_owned()))?;
        for pages in FOLDERS.map(|name| folder.join(name)) {
            fs::create_dir_all(&pages).map_err(|cause| unwritable(&pages, &cause))?;
        }
        Ok(site)
    }

    /// Writes a file, unless someone else's has that address.
    ///
    /// # Errors
    /// It cannot be written.
    pub fn write(&mut self, address: &str, content: impl Display) -> Result<(), Diagnostic> {
        if self.may_replace(address) {
            return self.put(address, content.to_string());
        }
        self.left_out.get_or_insert(address.to_owned());
        Ok(())
    }

    /// # Errors
    /// A file was left out of the report.
    pub fn require_whole(&self) -> Result<(), Diagnostic> {
        self.left_out.as_ref().map_or(Ok(()), |address| Err(self.in_the_way(address)))
    }

    fn put(&self, address: &str, mut text: String) -> Result<(), Diagnostic> {
        text += &seal(address, &text);
        let (path, draft) = (self.folder.join(address), self.folder.join(DRAFT));
        let written = fs::File::create_new(&draft).and_then(|mut file| file.write_all(text.as_bytes()));
        written.and_then(|()| fs::rename(&draft, &path)).map_err(|cause| {
            drop(fs::remove_file(&draft));
            unwritable(&path, &cause)
        })
    }

    /// Makes the folder, and removes the pages of an earlier report.
    fn clear(&self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut earlier: Vec<String> = GENERATED.into_iter().chain([DRAFT]).map(str::to_owned).collect();
        for folder in FOLDERS {
            let names = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten().map(|it| it.file_name());
            let pages = names.map(|name| format!("{folder}/{}", name.display())).filter(|it| it.ends_with(".html"));
            // Without a seal, only its name tells a page from someone's copy of it.
            earlier.extend(pages.filter(|page| {
                let text = self.read(page).unwrap_or_default();
                is_sealed(page, &text) || (is_unsealed(&text) && has_hash(page))
            }));
        }
        earlier.iter().try_for_each(|address| match fs::remove_file(self.folder.join(address)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed,
        })
    }

    /// The text at an address. None unless it is a plain file: a link is never the report's own.
    fn read(&self, address: &str) -> Option<String> {
        let path = self.folder.join(address);
        path.symlink_metadata().ok().filter(fs::Metadata::is_file).and_then(|_| fs::read_to_string(path).ok())
    }

    /// Whether nothing would be lost by writing to this address.
    fn may_replace(&self, address: &str) -> bool {
        self.folder.join(address).symlink_metadata().is_err()
            || self.read(address).is_some_and(|text| text.is_empty() || is_sealed(address, &text) || is_unsealed(&text))
    }

    fn in_the_way(&self, address: &str) -> Diagnostic {
        let path = self.folder.join(address);
        Diagnostic::new(format!("{} is in the way: it is not of an earlier report, or has been edited", path.display()))
            .help("move it, or give --html a new or empty folder".to_owned())
    }
}

/// The last line of the file that has this address and text. Its length does not depend on the text.
fn seal(address: &str, text: &str) -> String {
    let hash = short_hash(&[address.as_bytes(), text.as_bytes()], 16);
    let (open, close) = if address.ends_with(".html") { ("<!--", "-->") } else { ("/*", "*/") };
    format!("\n{open} {SEAL_LABEL} {hash} {close}\n")
}

fn is_sealed(address: &str, file: &str) -> bool {
    let parts = file.len().checked_sub(seal(address, "").len()).and_then(|length| file.split_at_checked(length));
    parts.is_some_and(|(text, last_line)| last_line == seal(address, text))
}

/// Whether the text is that of a file from the first release.
fn is_unsealed(text: &str) -> bool {
    UNSEALED_MARKS.iter().any(|mark| text.contains(mark)) && !text.contains(SEAL_LABEL)
}
