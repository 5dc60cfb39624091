//! A reviewer's own PDF of a document: its hash, and the text of each page.

mod columns;
mod glyphs;
mod headings;
mod pages;
mod phrases;

use std::{fs, ops::RangeInclusive, path::Path};

pub use headings::HeadingMatch;
use pages::Fault;
use sha2::{Digest, Sha256};

use crate::input::{diagnostic::Diagnostic, text::joined};

pub struct Pdf {
    pub sha256: String,
    /// None for a page without text that can be read.
    pages: Vec<Option<headings::PageText>>,
}

impl Pdf {
    /// # Errors
    /// The file is unreadable, no PDF, damaged or locked by a password.
    pub fn read(path: &Path) -> Result<Pdf, Diagnostic> {
        let bytes = fs::read(path).map_err(|cause| Diagnostic::unreadable(path, &cause))?;
        let name = path.display();
        if !bytes.windows(5).take(1024).any(|start| start == b"%PDF-") {
            return Err(Diagnostic::new(format!("{name} is not a PDF")));
        }
        let sha256 = joined(Sha256::digest(&bytes).iter().map(|byte| format!("{byte:02x}")), "");
        match pages::read(bytes) {
            Ok(pages) => Ok(Pdf { sha256, pages }),
            Err(Fault::Encrypted) => Err(Diagnostic::new(format!("{name} is encrypted"))
                .help("open it with its password in a PDF viewer, and save a copy without one".to_owned())),
            Err(Fault::Damaged(cause)) => Err(Diagnostic::new(format!("{name} is a damaged PDF: {cause}"))
                .help("download it again, or save a copy from a PDF viewer".to_owned())),
            Err(Fault::NoThread(cause)) => Err(Diagnostic::unreadable(path, &cause)),
        }
    }

    /// Looks for the heading of `section` on the `cited` pages of the PDF, and on the others.
    pub fn find(&self, section: &str, cited: Option<RangeInclusive<u16>>) -> HeadingMatch {
        headings::find(&self.pages, section, cited)
    }

    pub fn length(&self) -> usize {
        self.pages.len()
    }

    /// The pages of the PDF, counted from 1, that have no text that can be read.
    pub fn blank_pages(&self) -> impl Iterator<Item = u16> {
        (1..=u16::MAX).zip(&self.pages).filter(|(_, text)| text.is_none()).map(|(number, _)| number)
    }
}
