//! `dune-rules verify-pages`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use super::exit::Exit;
use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{counted, joined, printable},
    },
    report::style::{BAD, DOUBTFUL, FAINT, GOOD, paint, say, wrapped},
    sources::{
        Document, Source, Sources,
        pdf::{HeadingMatch, Pdf},
    },
};

/// Check the pages in sources/ against your own PDF of a document
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct VerifyPagesArgs {
    /// The document's id in sources/documents.yaml, such as rulebook
    #[arg(value_name = "DOC")]
    doc: String,
    /// Your copy of it
    #[arg(value_name = "FILE.pdf")]
    pdf: PathBuf,
}

const EXAMPLES: &str = "\
Examples:
  dune-rules verify-pages rulebook Dune-Rulebook.pdf
  dune-rules verify-pages faq-2020 Dune-FAQ-Nov-2020.pdf

It looks for each citation's section heading, and changes nothing.
Exit code: 0, or 1 if a heading is not on its cited page, or 2 if the PDF cannot be read or the call was invalid.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum CitationStatus {
    Found,
    Elsewhere,
    Missing,
    Unchecked,
}

impl VerifyPagesArgs {
    pub fn execute(self) -> Result<Exit, Diagnostic> {
        let sources = Sources::beside(&["."])?;
        let document = sources.document(&self.doc.to_lowercase())?;
        if document.pages.is_none() {
            return Err(Diagnostic::new(format!("`{}` is not a document with pages", document.id)));
        }
        let pdf = Pdf::read(&self.pdf)?;
        say_identity(document, &pdf, &self.pdf);
        if pdf.blank_pages().count() == pdf.length() {
            return Err(Diagnostic::new(format!(
                "{} has no text that can be read: it may be a scan",
                self.pdf.display()
            ))
            .help("use the publisher's file, or add a text layer with an OCR program".to_owned()));
        }

        // Rules that cite one heading on one page share a line.
        let mut citations = BTreeMap::<_, (&Source, Vec<&str>)>::new();
        for clause in sources.clauses() {
            for source in clause.sources.iter().filter(|source| source.doc == document.id) {
                let key = (source.range().unwrap_or([u16::MAX; 2]), &source.section, source.to_string());
                citations.entry(key).or_insert((source, Vec::new())).1.push(&clause.id);
            }
        }
        let mut counts = [0; 4];
        let mut contradicted = false;
        // Keyed by an offset in pages: for each heading found that far from its cited page, how many rules cite it.
        let mut shifted = BTreeMap::<i32, Vec<usize>>::new();
        for (source, rules) in citations.into_values() {
            let cited = source.range().map(|range| range.map(|page| document.pdf_page(page).unwrap_or(0)));
            let finding = source.section.as_ref().map(|it| pdf.find(it, cited.map(|[first, last]| first..=last)));
            if let (Some(HeadingMatch::Elsewhere(pages)), Some(cited)) = (&finding, cited) {
                shifts(pages, cited).into_iter().for_each(|shift| shifted.entry(shift).or_default().push(rules.len()));
            }
            let (status, remark) = judge(source, finding, document);
            counts[status as usize] += rules.len();
            contradicted |= matches!(status, CitationStatus::Elsewhere | CitationStatus::Missing)
                && source.range().is_some()
                && !source.disputed;
            say_citation(source, status, &remark, &rules);
        }
        let [found, elsewhere, missing, unchecked] = counts;
        say(format!(
            "\n{}: {found} found on their page, {elsewhere} elsewhere, {missing} not found, {unchecked} not checked",
            counted(counts.iter().sum(), "citation")
        ));
        let shared = shifted.iter().filter(|(_, headings)| headings.len() > 1);
        let commonest = shared.map(|(&shift, headings)| (headings.iter().sum::<usize>(), shift)).max();
        if let Some((count, shift)) = commonest.filter(|&(count, _)| count > found && 2 * count > elsewhere) {
            let way = if shift > 0 { "later" } else { "earlier" };
            let distance = counted(shift.unsigned_abs() as usize, "page");
            let offset = i32::from(document.page_offset.unwrap_or(0)) + shift;
            say(paint(DOUBTFUL, format!("{count} of those elsewhere share one offset: {distance} {way} than cited.")));
            say(format!("This copy may have gained or lost pages at its front. It would fit `page_offset: {offset}`."));
        }
        Ok(if contradicted { Exit::Failed } else { Exit::Passed })
    }
}

/// Every offset that would move a page of the cited range onto one of `pages`.
fn shifts(pages: &[u16], [first, last]: [u16; 2]) -> BTreeSet<i32> {
    pages.iter().flat_map(|&page| (first..=last).map(move |cited| i32::from(page) - i32::from(cited))).collect()
}

fn judge(source: &Source, finding: Option<HeadingMatch>, document: &Document) -> (CitationStatus, String) {
    let Some(finding) = finding else { return (CitationStatus::Unchecked, "no heading is on record".into()) };
    let in_pdf = |page| document.pdf_page(page).unwrap_or(0);
    match finding {
        HeadingMatch::There => (CitationStatus::Found, "the heading is there".into()),
        HeadingMatch::Elsewhere(pages) => {
            let name = |&pdf: &u16| document.printed_page(pdf).map_or(format!("PDF page {pdf}"), |it| format!("p{it}"));
            let runs_on = source.page.is_some_and(|page| pages.contains(&in_pdf(page).saturating_sub(1)));
            let caveat = if runs_on { ", and its section may run on to the cited page" } else { "" };
            (CitationStatus::Elsewhere, format!("the heading is on {}{caveat}", joined(pages.iter().map(name), ", ")))
        }
        HeadingMatch::InText => {
            (CitationStatus::Unchecked, "the words are in that page's text, but not as a heading".into())
        }
        HeadingMatch::Missing => (CitationStatus::Missing, "no page has this heading".into()),
        HeadingMatch::Unreadable => (CitationStatus::Unchecked, "the file has no text for that page".into()),
        HeadingMatch::PartlyUnreadable => {
            (CitationStatus::Unchecked, "that page has words in a font whose letters cannot be read".into())
        }
    }
}

fn say_identity(document: &Document, pdf: &Pdf, path: &Path) {
    let id = printable(&document.id);
    say(format!("{}: {}", printable(&path.to_string_lossy()), counted(pdf.length(), "page")));
    say(format!("SHA-256 {}", pdf.sha256));
    if document.sha256.iter().chain(&document.other_sha256).any(|known| known.eq_ignore_ascii_case(&pdf.sha256)) {
        say(paint(GOOD, format!("This is a known file of {id}.")));
    } else {
        say(paint(DOUBTFUL, format!("This is not a known file of {id}: another printing may have other pages.")));
    }
    if let Some(known) = document.pages.filter(|&known| usize::from(known) != pdf.length()) {
        say(paint(DOUBTFUL, format!("The known file has {}.", counted(known.into(), "page"))));
    }
    if let Some(offset) = document.page_offset.filter(|&offset| offset != 0) {
        say(format!("Pages below are the printed ones; the PDF's number is that {offset:+}."));
    }
    if (1..pdf.length()).contains(&pdf.blank_pages().count()) {
        say(paint(DOUBTFUL, format!("PDF pages without text that can be read: {}.", joined(pdf.blank_pages(), ", "))));
    }
    say("");
}

fn say_citation(source: &Source, status: CitationStatus, remark: &str, rules: &[&str]) {
    let (style, word) = match status {
        CitationStatus::Found => (GOOD, "found"),
        CitationStatus::Elsewhere => (BAD, "elsewhere"),
        CitationStatus::Missing => (BAD, "not found"),
        CitationStatus::Unchecked => (DOUBTFUL, "not checked"),
    };
    let section = source.section.as_ref().map(|section| format!(" \"{section}\"")).unwrap_or_default();
    say(format!("{} {}", paint(style, format!("{word:11}")), printable(&format!("{source}{section}: {remark}"))));
    wrapped(&joined(rules, ", "), 86).iter().for_each(|line| say(format!("{:14}{}", "", paint(FAINT, line))));
}
