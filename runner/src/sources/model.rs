//! What the files of `sources/` hold. `sources/README.md` describes each field.

use std::{collections::BTreeSet, fmt};

use dune_engine::{Mode, Rule};
use serde::{Deserialize, Serialize};

use super::{
    page::{Page, PageRange, RULEBOOK, WrittenPages},
    review::Review,
};
use crate::input::text::{joined, quoted, same_name};

/// A printed document, from `documents.yaml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub id: String,
    pub title: String,
    pub publisher: String,
    pub official: bool,
    pub date: Option<String>,
    pub url: Option<String>,
    #[serde(default)]
    pub mirrors: Vec<String>,
    pub pages: Option<u16>,
    pub page_offset: Option<i16>,
    pub sha256: Option<String>,
    #[serde(default)]
    pub other_sha256: Vec<String>,
    pub notes: Option<String>,
    #[serde(default)]
    pub via: Vec<String>,
    #[serde(default)]
    pub contents: Vec<PageContents>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PageContents {
    pub page: u16,
    pub topics: Vec<String>,
}

/// One file of `rules/`.
#[derive(Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub format: u32,
    #[serde(rename = "topic")]
    pub title: String,
    pub rules: Vec<Clause>,
    #[serde(default)]
    pub questions: Vec<OpenQuestion>,
}

/// A rule as `sources/` states it.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clause {
    pub id: String,
    #[serde(default)]
    pub also: Vec<String>,
    pub says: String,
    pub applies: Applies,
    pub sources: Vec<Source>,
    pub enforced: Option<bool>,
    pub why: Option<String>,
    pub needs: Option<String>,
    #[serde(default)]
    pub open: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Applies {
    Basic,
    Advanced,
    Both,
}

/// Where a rule is stated, and how that is known.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    pub doc: String,
    pub page: Option<u16>,
    pub page_range: Option<[u16; 2]>,
    pub section: Option<String>,
    pub evidence: Option<Evidence>,
    pub via: Option<String>,
    #[serde(default)]
    pub disputed: bool,
    /// Who has seen the rule on this page.
    #[serde(default)]
    pub reviews: Vec<Review>,
}

/// How a page number is known, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Evidence {
    Read,
    Reported,
    Inferred,
}

/// A point on which print is silent or the sources disagree.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenQuestion {
    pub id: String,
    pub question: String,
    pub options: Vec<QuestionOption>,
    pub default: Defaults,
    pub why: String,
    #[serde(default)]
    pub clauses: Vec<String>,
    #[serde(default)]
    pub via: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuestionOption {
    pub name: String,
    pub says: String,
    #[serde(default)]
    pub used_by: Vec<String>,
    /// A scenario that tells this option from the others, by its path under `scenarios/`.
    pub shown_by: Option<String>,
    /// Why our engine does not play this option.
    pub unbuilt: Option<String>,
}

/// One entry of `used_by`, such as `revised (read literally)`.
#[derive(Clone, Copy, Debug)]
pub struct Follower<'a> {
    pub source: &'a str,
    /// What stands in brackets after the source.
    pub remark: Option<&'a str>,
}

/// The option that each game takes unless `rulings` names another; none where the question cannot arise.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Defaults {
    pub basic: Option<String>,
    pub advanced: Option<String>,
}

impl Document {
    /// The number of a printed page within the PDF, if the PDF can have it.
    pub fn pdf_page(&self, printed: u16) -> Option<u16> {
        printed.checked_add_signed(self.page_offset.unwrap_or(0)).filter(|&page| page > 0)
    }

    /// The printed number of a page of the PDF, if it has one.
    pub fn printed_page(&self, pdf: u16) -> Option<u16> {
        pdf.checked_sub_signed(self.page_offset.unwrap_or(0)).filter(|&page| page > 0)
    }

    /// The last printed page, if it has pages.
    pub fn last_page(&self) -> Option<u16> {
        self.printed_page(self.pages?)
    }
}

impl OpenQuestion {
    /// The games in which this option is the default, in words.
    pub fn default_in(&self, option: &QuestionOption) -> Option<&'static str> {
        let Defaults { basic, advanced } = &self.default;
        games_in_words(|game| (if game == Mode::Basic { basic } else { advanced }).as_ref() == Some(&option.name))
    }
}

/// The games of which something holds, in words. None if it holds of neither.
pub fn games_in_words(holds: impl Fn(Mode) -> bool) -> Option<&'static str> {
    match [Mode::Basic, Mode::Advanced].map(holds) {
        [true, true] => Some("both games"),
        [true, false] => Some("the Basic game"),
        [false, true] => Some("the Advanced game"),
        [false, false] => None,
    }
}

impl QuestionOption {
    /// What it says, marked if it is not built.
    pub fn marked_words(&self) -> String {
        match &self.unbuilt {
            Some(why) => format!("{} (Not built: {why})", self.says),
            None => self.says.clone(),
        }
    }

    /// Who is known to play this option.
    pub fn followers(&self) -> impl Iterator<Item = Follower<'_>> {
        self.used_by.iter().map(|entry| match entry.trim().strip_suffix(')').and_then(|it| it.split_once('(')) {
            Some((source, remark)) => Follower { source: source.trim(), remark: Some(remark.trim()) },
            None => Follower { source: entry.trim(), remark: None },
        })
    }
}

impl Follower<'_> {
    /// False if the remark names the other game.
    pub fn plays_it_in(self, game: Mode) -> bool {
        let named = Mode::ALL.iter().find(|it| self.remark.is_some_and(|remark| same_name(it.id(), remark)));
        named.is_none_or(|&named| named == game)
    }
}

impl fmt::Display for Follower<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.source)?;
        self.remark.iter().try_for_each(|remark| write!(f, " ({remark})"))
    }
}

impl Applies {
    /// As a file writes it.
    pub fn id(self) -> &'static str {
        match self {
            Applies::Basic => "basic",
            Applies::Advanced => "advanced",
            Applies::Both => "both",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Applies::Basic => "Basic game",
            Applies::Advanced => "Advanced game",
            Applies::Both => "Basic and Advanced",
        }
    }
}

/// The engine's rule of this id, if a line of the engine names it. Any other rule is untraced, whether it was added to
/// `sources/` before the command was built or after.
pub fn traced_rule(id: &str) -> Option<Rule> {
    id.parse().ok().filter(|rule: &Rule| !rule.source_lines().is_empty())
}

impl Clause {
    /// Whether the engine does not name it.
    pub fn is_untraced(&self) -> bool {
        traced_rule(&self.id).is_none()
    }

    pub fn is_enforced(&self) -> bool {
        self.enforced != Some(false)
    }

    /// The rule's id, then its other ids: those listed in `also`.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        [&self.id].into_iter().chain(&self.also).map(String::as_str)
    }

    /// Whether `query` is one of its ids, or the start of one up to a dot.
    pub fn is_under(&self, query: &str) -> bool {
        let query = query.trim_end_matches('.');
        self.ids().any(|id| id.strip_prefix(query).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
    }

    /// The sources that may be cited: all but the disputed.
    pub fn citable(&self) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(|source| !source.disputed)
    }

    /// The pages that a citation of this rule means. Without a document they are the rulebook's, unless only another
    /// document has the rule there.
    ///
    /// # Errors
    /// Several other documents have it there.
    pub fn pages_meant(&self, WrittenPages { doc, range }: WrittenPages) -> Result<PageRange, String> {
        let of = |doc: &str| PageRange { doc: doc.into(), range };
        if let Some(doc) = doc {
            return Ok(of(&doc));
        }
        let docs = self.citable().map(|source| source.doc.as_str());
        let fitting: BTreeSet<&str> = docs.filter(|doc| self.is_within(&of(doc))).collect();
        match fitting.first() {
            Some(only) if fitting.len() == 1 => Ok(of(only)),
            Some(_) if !fitting.contains(RULEBOOK) => {
                let choices = fitting.iter().map(|doc| quoted(&of(doc).to_string()));
                Err(format!("name the document: this could be {}", joined(choices, " or ")))
            }
            _ => Ok(of(RULEBOOK)),
        }
    }

    /// The page that a citation of these pages stands for, if a source places the rule within them. It has no number
    /// where the citation names a whole document, or only a range is known.
    pub fn page_within(&self, pages: &PageRange) -> Option<Page> {
        let numbers = self.citable().filter(|source| source.doc == pages.doc).filter_map(|source| source.page);
        let is_cited = |page: &u16| pages.range.is_some_and(|[first, last]| (first..=last).contains(page));
        self.is_within(pages).then(|| Page { doc: pages.doc.clone(), number: numbers.filter(is_cited).min() })
    }

    /// Whether a source places it on one of these pages, or in a range that has one of them.
    pub fn may_be_on(&self, pages: &PageRange) -> bool {
        self.is_placed(pages, |[first, last], [from, to]| first <= to && from <= last)
    }

    /// Whether a source places it on these pages and no others.
    pub fn is_within(&self, pages: &PageRange) -> bool {
        self.is_placed(pages, |[first, last], [from, to]| from <= first && last <= to)
    }

    fn is_placed(&self, pages: &PageRange, fits: fn([u16; 2], [u16; 2]) -> bool) -> bool {
        let mut sources = self.citable().filter(|source| source.doc == pages.doc);
        sources.any(|source| pages.range.is_none_or(|asked| source.range().is_some_and(|own| fits(own, asked))))
    }

    /// Every citable source with its grade, the numbered pages first.
    pub fn pages(&self) -> String {
        let mut sources: Vec<&Source> = self.citable().collect();
        sources.sort_by_key(|source| source.page.is_none());
        let mut shown: Vec<String> = sources.iter().map(ToString::to_string).collect();
        shown.dedup();
        if shown.is_empty() { "no source".into() } else { joined(shown, ", ") }
    }
}

impl Source {
    /// The first and last printed page on which it may be.
    pub fn range(&self) -> Option<[u16; 2]> {
        self.page.map(|page| [page; 2]).or(self.page_range)
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Evidence::Read => "read",
            Evidence::Reported => "reported",
            Evidence::Inferred => "inferred",
        })
    }
}

/// A page is always shown with its grade of evidence: `rulebook p7 (inferred)`.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.page, self.evidence, self.page_range) {
            (Some(page), _, _) if self.disputed => write!(f, "{} p{page} (disputed)", self.doc),
            (Some(page), Some(evidence), _) => write!(f, "{} p{page} ({evidence})", self.doc),
            (Some(page), None, _) => write!(f, "{} p{page} (ungraded)", self.doc),
            (None, _, Some([first, last])) => write!(f, "{} (somewhere in pp{first}-{last})", self.doc),
            (None, _, None) => write!(f, "{} (no page)", self.doc),
        }
    }
}
