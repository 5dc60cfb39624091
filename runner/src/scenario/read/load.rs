//! Reads a whole file, with the chain of files that `from` names.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use dune_engine::{Faction, Location, Sector, Set, Viewer};

use super::{
    expect::PathCursor,
    reader::{Fields, Reader},
    rulings_file::is_rulings_file,
};
use crate::{
    input::{
        diagnostic::Diagnostic,
        file::read_text,
        limits,
        text::{Span, TextFile, quoted},
        yaml::{self, Node},
    },
    scenario::{
        format::{
            Shape,
            file::{BESIDE_FROM, FILE},
        },
        model::{Branch, Citation, NamedPosition, Opening, Scenario, ScriptStep},
        view::ViewPath,
    },
    sources::Sources,
};

/// The result of reading a file: as much of it as could be understood, and its mistakes.
#[derive(Debug, Default)]
pub struct ParsedFile {
    /// Present whenever the start and the steps could be read, even if the file has other mistakes.
    pub scenario: Option<Scenario>,
    /// The citations of rules that exist, whatever else is wrong.
    pub cites: Vec<Citation>,
    pub diagnostics: Vec<Diagnostic>,
}

impl ParsedFile {
    /// # Errors
    /// Every mistake of the file, if it has any.
    pub fn valid(self) -> Result<Scenario, Vec<Diagnostic>> {
        self.scenario.filter(|_| self.diagnostics.is_empty()).ok_or(self.diagnostics)
    }
}

impl From<Diagnostic> for ParsedFile {
    fn from(diagnostic: Diagnostic) -> ParsedFile {
        ParsedFile { diagnostics: vec![diagnostic], ..ParsedFile::default() }
    }
}

/// Reads the scenario at `path`.
pub fn load(path: &Path, sources: &Sources) -> ParsedFile {
    read_text(path).map_or_else(ParsedFile::from, |file| parse(&file, sources))
}

/// Reads a scenario from text. Its `from` is looked for beside the file's path.
pub fn parse(file: &Arc<TextFile>, sources: &Sources) -> ParsedFile {
    let mut parsed = read(file, sources, &mut Vec::new());
    parsed.diagnostics.sort_by_key(|diagnostic| {
        diagnostic.place.as_ref().filter(|(own, _)| Arc::ptr_eq(own, file)).map(|(_, span)| span.range().start)
    });
    parsed
}

/// Reads a file that ends in `reach`: the scenario as far as its own steps go, and the position. The title may be empty.
///
/// # Errors
/// Every mistake of the file.
pub fn parse_position(file: &Arc<TextFile>, sources: &Sources) -> Result<(Scenario, NamedPosition), Vec<Diagnostic>> {
    let root = yaml::parse(file).map_err(|diagnostic| vec![diagnostic])?;
    let mut reader = Reader::new(file, sources);
    let fields = reader.require_format_1(&root).and_then(|()| reader.fields_excusing(Some("title"), &root, &FILE));
    let read = fields.and_then(|fields| {
        let cites = fields.node("cites").map(|node| reader.cites(node)).unwrap_or_default();
        let scenario = reader.scenario(&root, &fields, &mut Vec::new());
        let position = reader.position_in(&root, &fields);
        Some((Scenario { cites, ..scenario? }, position?))
    });
    read.filter(|_| reader.diagnostics.is_empty()).ok_or(reader.diagnostics)
}

/// Reads one step, written as in a script but without its `- `.
///
/// # Errors
/// Every mistake in it.
pub fn parse_step(
    file: &Arc<TextFile>,
    seated: Set<Faction>,
    sources: &Sources,
) -> Result<ScriptStep, Vec<Diagnostic>> {
    let root = yaml::parse(file).map_err(|diagnostic| vec![diagnostic])?;
    let mut reader = Reader { seated: Some(seated), ..Reader::new(file, sources) };
    reader.step(&root, 1).filter(|_| reader.diagnostics.is_empty()).ok_or(reader.diagnostics)
}

/// Reads a dotted path as it would be read in that viewer's block of an `expect`.
///
/// # Errors
/// It is no path of a view.
pub fn parse_view_path(
    file: &Arc<TextFile>,
    viewer: Viewer,
    seated: Set<Faction>,
    sources: &Sources,
) -> Result<ViewPath, Vec<Diagnostic>> {
    let mut reader = Reader { seated: Some(seated), ..Reader::new(file, sources) };
    let reached = reader.follow(file.text.trim(), Span::new(0..file.text.len()), PathCursor::top(viewer));
    reached.map(|reached| reached.path).ok_or(reader.diagnostics)
}

/// Reads a territory, or `territory@sector`, in any spelling.
///
/// # Errors
/// It is no place on the map.
pub fn parse_location(word: &str, sources: &Sources) -> Result<Location, Diagnostic> {
    let node = Node { span: Span::default(), content: yaml::Content::Text(word.into()) };
    read_alone(&TextFile::new("", word), sources, |reader| reader.typed(&node, &Shape::Place))
}

/// Reads the value of `factions`.
///
/// # Errors
/// It is not a valid list or map of two to six factions.
pub fn parse_seats(text: &str, sources: &Sources) -> Result<Vec<(Faction, Sector)>, Diagnostic> {
    let file = TextFile::new("", text);
    let root = yaml::parse(&file).map_err(|_| Diagnostic::new(format!("{} is no list of factions", quoted(text))))?;
    read_alone(&file, sources, |reader| reader.seats(&root))
}

/// Reads a value that does not come from a file. Only its first mistake is returned, without a place.
fn read_alone<T>(
    file: &Arc<TextFile>,
    sources: &Sources,
    read: impl FnOnce(&mut Reader) -> Option<T>,
) -> Result<T, Diagnostic> {
    let mut reader = Reader::new(file, sources);
    read(&mut reader).ok_or_else(|| match reader.diagnostics.into_iter().next() {
        Some(diagnostic) => Diagnostic { place: None, ..diagnostic },
        None => Diagnostic::new(format!("cannot read {}", quoted(&file.text))),
    })
}

/// Reads one file of a `from` chain. `chain` holds the files that led to this one. Citations, reviews and the
/// need for an assertion are checked only in the first file, for which `chain` is empty.
fn read(file: &Arc<TextFile>, sources: &Sources, chain: &mut Vec<PathBuf>) -> ParsedFile {
    let root = match yaml::parse(file) {
        Ok(root) => root,
        Err(diagnostic) => return diagnostic.into(),
    };
    let mut reader = Reader::new(file, sources);
    if is_rulings_file(&root) {
        let help = "a scenario needs `start` or `from`; a rulings file goes after `--rulings`".to_owned();
        return Diagnostic::at(file, root.span, "this is a rulings file, not a scenario").help(help).into();
    }
    let Some(fields) = reader.require_format_1(&root).and_then(|()| reader.fields(&root, &FILE)) else {
        return ParsedFile { diagnostics: reader.diagnostics, ..ParsedFile::default() };
    };
    let is_first = chain.is_empty();
    let cites = fields.node("cites").filter(|_| is_first).map(|node| reader.cites(node)).unwrap_or_default();
    let reviews = fields.node("reviews").filter(|_| is_first).and_then(|node| reader.reviews(node)).unwrap_or_default();
    let scenario = reader.scenario(&root, &fields, chain).map(|it| Scenario { cites: cites.clone(), reviews, ..it });
    reader.refuse_position(&fields);
    let must_assert = is_first && !reader.has_unknown_key(&root, &fields) && fields.entry("reach").is_none();
    if let Some(scenario) = scenario.as_ref().filter(|_| must_assert) {
        reader.require_assertions(scenario, fields.entry("steps").map_or(root.span, |entry| entry.key_span));
    }
    ParsedFile { scenario, cites, diagnostics: reader.diagnostics }
}

impl Reader<'_> {
    fn has_unknown_key(&self, root: &Node, fields: &Fields) -> bool {
        matches!(&root.content, yaml::Content::Map(entries) if entries.len() > fields.0.len())
    }

    fn scenario(&mut self, root: &Node, fields: &Fields, chain: &mut Vec<PathBuf>) -> Option<Scenario> {
        let (title, notes) = (self.title(fields), self.notes(fields));
        let beginning = match (fields.entry("start"), fields.entry("from")) {
            (Some(start), None) => {
                for key in BESIDE_FROM {
                    if let Some(entry) = fields.entry(key) {
                        let message = format!("`{key}` stands alone only beside `from`");
                        self.note(entry.key_span, message, "indent it under `start`".to_owned());
                    }
                }
                self.opening(start).map(|opening| (opening, Vec::new()))
            }
            (None, Some(from)) => self.inherit(&from.value, fields, chain),
            (Some(_), Some(from)) => self.fail(from.key_span, "a scenario has `start` or `from`, not both", None),
            (None, None) if self.has_unknown_key(root, fields) => None,
            (None, None) => {
                let help = "add `start: {game: basic, factions: [atreides, guild]}`".to_owned();
                self.fail(root.span, "a scenario needs `start` or `from`", help)
            }
        };
        let steps = fields.node("steps").map_or(Some(Vec::new()), |node| self.steps(node));
        let games = beginning.as_ref().map_or(1, |(opening, _)| opening.games.len());
        let branches = self.limited_branches(fields, games);
        let ((opening, inherited), title) = (beginning?, title.unwrap_or_default());
        let file = self.file.clone();
        let from = fields.node("from").and_then(Node::text).map(|named| self.beside(named.trim()));
        let (steps, branches) = (steps?, branches?);
        Some(Scenario {
            file,
            title,
            notes,
            cites: Vec::new(),
            opening,
            from,
            inherited,
            steps,
            branches,
            reviews: Vec::new(),
        })
    }

    fn limited_branches(&mut self, fields: &Fields, games: usize) -> Option<Vec<Branch>> {
        let Some(entry) = fields.entry("branches") else { return Some(Vec::new()) };
        let branches = self.entries(&entry.value, &FILE.field("branches")?.shape)?;
        let cases = branches.len() * games;
        if cases > limits::CASES {
            let message = format!("the file has {cases} cases, more than the limit of {}", limits::CASES);
            return self.fail(entry.key_span, message, "split it, and share the way in with `from`".to_owned());
        }
        self.branches(branches)
    }

    /// The start and the steps that `from` brings.
    fn inherit(
        &mut self,
        from: &Node,
        fields: &Fields,
        chain: &mut Vec<PathBuf>,
    ) -> Option<(Opening, Vec<ScriptStep>)> {
        let named = self.text(from)?;
        let path = self.follow_link("from", from, &named, chain)?;
        let earlier = match read_text(&path) {
            Ok(file) => read(&file, self.sources, chain).valid(),
            Err(Diagnostic { place: None, message, .. }) => {
                return self.fail(from.span, message, "`from` is a path from this file's folder".to_owned());
            }
            Err(diagnostic) => Err(vec![diagnostic]),
        };
        let Scenario { mut opening, mut inherited, steps, branches, .. } =
            earlier.map_err(|diagnostics| self.diagnostics.extend(diagnostics)).ok()?;
        self.seated = Some(opening.start.factions.iter().map(|&(faction, _)| faction).collect());
        if !branches.is_empty() {
            return self.fail(
                from.span,
                format!("{} has branches, so nothing can go on from it", quoted(&named)),
                None,
            );
        }
        let dealt = fields.node("deal").map_or(Some(()), |deal| self.extend_deal(deal, &mut opening.start.deal));
        let ruled =
            fields.node("rulings").map_or(Some(()), |node| self.extend_rulings(node, &mut opening.start.rulings));
        dealt.and(ruled)?;
        inherited.extend(steps);
        Some((opening, inherited))
    }

    fn require_assertions(&mut self, scenario: &Scenario, steps_key: Span) {
        let help = || "add an `expect` or a `refused`".to_owned();
        if scenario.branches.is_empty() && !scenario.steps.iter().any(ScriptStep::asserts) {
            self.note(steps_key, "this scenario checks nothing", help());
        }
        for branch in scenario.branches.iter().filter(|branch| !branch.steps.iter().any(ScriptStep::asserts)) {
            let message = format!("the branch {} checks nothing of its own", quoted(&branch.name));
            self.refuse::<()>(Diagnostic::at(self.file, branch.span, message).help(help()));
        }
    }
}
