//! The report's folder, and the address of each page within it.

use std::{
    fmt::Display,
    fs, io,
    path::{Path, PathBuf},
};

use crate::{input::diagnostic::Diagnostic, report::output::unwritable};

/// The first line of `report.css`, by which an earlier report is known.
const MARK: &str = "/* The report of dune-rules. */";
const STYLE: (&str, &str) = ("report.css", include_str!("report.css"));
const ASSETS: [(&str, &str); 3] =
    [STYLE, ("case.js", include_str!("case.js")), ("search.js", include_str!("search.js"))];
const GENERATED: [&str; 3] = ["index.html", "games.js", "entries.js"];
const FOLDERS: [&str; 4] = ["cases", "rules", "topics", "pages"];

pub struct Site(PathBuf);

impl Site {
    /// Makes the folder, or clears an earlier report's pages from it. Other files in it are left alone.
    pub fn create(folder: &Path) -> Result<Site, Diagnostic> {
        let is_report = fs::read_to_string(folder.join(STYLE.0)).is_ok_and(|style| style.starts_with(MARK));
        let mut own = ASSETS.iter().map(|(name, _)| name).chain(&GENERATED).chain(&FOLDERS).map(|it| folder.join(it));
        if !is_report && let Some(taken) = own.find(|path| path.exists()) {
            return Err(Diagnostic::new(format!("{} is in the way, and is not of an earlier report", taken.display()))
                .help("give --html a new or empty folder".to_owned()));
        }
        let site = Site(folder.to_owned());
        fs::create_dir_all(folder).map_err(|cause| unwritable(folder, &cause))?;
        ASSETS.iter().try_for_each(|(name, text)| site.write(name, text))?;
        for pages in FOLDERS.map(|name| folder.join(name)) {
            clear(&pages).map_err(|cause| unwritable(&pages, &cause))?;
        }
        Ok(site)
    }

    pub fn write(&self, address: &str, content: impl Display) -> Result<(), Diagnostic> {
        let path = self.0.join(address);
        fs::write(&path, content.to_string()).map_err(|cause| unwritable(&path, &cause))
    }
}

fn clear(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "html") {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

/// Addresses from the report's root. Each stays the same from run to run, and needs no escaping in a URL.
pub mod address {
    use std::path::Path;

    use sha2::{Digest, Sha256};

    use crate::sources::{Document, Page};

    const LONGEST_NAME: usize = 100;

    /// The address of a page in `folder`, with `name` reduced to characters that are safe in a URL. Unless the result
    /// equals `identity`, a hash of `identity` is added so that pages with similar names do not collide.
    fn page_in(folder: &str, name: &str, identity: &[u8]) -> String {
        let plain = |c: char| if c.is_ascii_alphanumeric() || c == '.' { c.to_ascii_lowercase() } else { '-' };
        let name: String = name.trim_start_matches('.').chars().take(LONGEST_NAME).map(plain).collect();
        if name.as_bytes() == identity {
            return format!("{folder}/{name}.html");
        }
        let hash = Sha256::digest(identity).iter().take(5).fold(0, |hash, &byte| hash << 8 | u64::from(byte));
        format!("{folder}/{name}_{hash:010x}.html")
    }

    pub fn scenario(path: &Path) -> String {
        page_in("cases", &path.file_stem().unwrap_or_default().to_string_lossy(), path.as_os_str().as_encoded_bytes())
    }

    pub fn rule(id: &str) -> String {
        page_in("rules", id, id.as_bytes())
    }

    pub fn topic(file: &Path) -> String {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(".yaml");
        page_in("topics", name, name.as_bytes())
    }

    pub fn page(page: &Page) -> String {
        let name = page.number.map_or(format!("{}-no-page", page.doc), |number| format!("{}-p{number}", page.doc));
        page_in("pages", &name, name.as_bytes())
    }

    /// Where the document is published, and the words for that link. A PDF opens at the printed page.
    pub fn published(document: &Document, page: Option<u16>) -> Option<(String, String)> {
        let url = document.url.as_ref().filter(|url| url.starts_with("https://") || url.starts_with("http://"))?;
        Some(match (url.ends_with(".pdf"), page.and_then(|page| document.pdf_page(page))) {
            (true, Some(page)) => (format!("{url}#page={page}"), "Open the PDF at this page".into()),
            (true, None) => (url.clone(), "Open the PDF".into()),
            (false, Some(page)) => (url.clone(), format!("Get the PDF, and see its page {page}")),
            (false, None) => (url.clone(), "Get the PDF".into()),
        })
    }
}
