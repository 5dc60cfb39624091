//! A reviewer's own PDF of a document: its hash, and the text of each page.

mod headings;

use std::{fs, ops::RangeInclusive, path::Path};

pub use headings::HeadingMatch;
use pdf_extract::{Document, ObjectId, PlainTextOutput, output_doc_page};
use sha2::{Digest, Sha256};

use crate::input::{diagnostic::Diagnostic, limits, panics::catch_panic, text::joined};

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
        let damaged = |cause: &str| {
            Diagnostic::new(format!("{name} is a damaged PDF: {cause}"))
                .help("download it again, or save a copy from a PDF viewer".to_owned())
        };
        let pdf = catch_panic(|| Document::load_mem(&bytes))
            .map_err(|_| damaged("its structure cannot be read"))?
            .map_err(|cause| damaged(&cause.to_string()))?;
        // Loading has already decrypted a file whose password is empty, so this one needs a real password.
        if pdf.is_encrypted() {
            return Err(Diagnostic::new(format!("{name} is encrypted"))
                .help("open it with its password in a PDF viewer, and save a copy without one".to_owned()));
        }
        let pages: Vec<_> = pdf.get_pages().into_iter().map(|(number, id)| page_text(&pdf, number, id)).collect();
        if pages.is_empty() {
            return Err(damaged("it has no pages"));
        }
        Ok(Pdf { sha256: joined(Sha256::digest(&bytes).iter().map(|byte| format!("{byte:02x}")), ""), pages })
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

fn page_text(pdf: &Document, number: u32, id: ObjectId) -> Option<headings::PageText> {
    // The extractor climbs the page tree without a limit, and would never leave one that has a loop.
    let parent = |&id: &ObjectId| pdf.get_dictionary(id).ok()?.get(b"Parent").ok()?.as_reference().ok();
    if std::iter::successors(Some(id), parent).nth(limits::NESTING).is_some() {
        return None;
    }
    let mut text = String::new();
    catch_panic(|| output_doc_page(pdf, &mut PlainTextOutput::new(&mut text), number)).ok()?.ok()?;
    headings::PageText::of(&text)
}
