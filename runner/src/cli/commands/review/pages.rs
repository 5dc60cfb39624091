//! Walks an owner of a book through the rules of a page. Each answer is written as it is given.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use crate::{
    cli::{
        commands::exit::Exit,
        workbench::{Console, ConsoleInput},
    },
    input::{
        diagnostic::Diagnostic,
        text::{counted, joined, printable, quoted},
    },
    report::style::{DOUBTFUL, FAINT, GOOD, PLACE, STRONG, complain, fit_to_terminal, paint, say, width, wrapped},
    scenario::rewrite::{
        self,
        grades::{self, Regraded},
    },
    sources::{
        Clause, Document, PageRange, Placement, Sources, WrittenPages,
        folder::{FOLDER, has_files_to_read},
        review::Reviewer,
    },
};

const ANSWERS: &str = "yes, no, skip, quit, or the number of the page that has it";

enum Answer {
    /// The rule is on this page, and says what the book does.
    Confirmed(u16),
    Denied,
    Skipped,
    Quit,
}

/// The walk so far.
struct Walk<'a> {
    asked: &'a PageRange,
    by: &'a Reviewer,
    folder: PathBuf,
    /// As they now are on disk.
    sources: Sources,
    confirmed: usize,
    denied: Vec<String>,
    written: BTreeSet<PathBuf>,
    /// Whether a rule has been given a page that it did not have.
    has_new_page: bool,
}

/// Asks about each rule that may be on the pages, but for those that this reviewer has confirmed as they stand.
///
/// # Errors
/// The document has no such page, no rule is known to be on it, or there is no place for a `sources/`.
pub fn review(asked: &PageRange, by: &Reviewer, sources: Sources) -> Result<Exit, Diagnostic> {
    let document = sources.document(&asked.doc)?;
    asked.range.unwrap_or([1; 2]).into_iter().try_for_each(|page| require_page(document, page))?;
    let placements = sources.clauses().flat_map(Clause::placements).filter(|it| asked.overlaps(&it.pages));
    let (done, mut open): (Vec<_>, Vec<_>) = placements.partition(|placement| placement.is_confirmed_by(by));
    if done.is_empty() && open.is_empty() {
        return Err(Diagnostic::new(format!("no rule is known to be at {}", quoted(&asked.to_string())))
            .help("`dune-rules coverage` lists the pages that have rules".to_owned()));
    }
    let folder = folder_to_write(&sources)?;
    fit_to_terminal();
    say(paint(STRONG, printable(&format!("{}: {asked}", document.title))));
    say(format!("{} to ask about, and {} that {by} has confirmed already.", counted(open.len(), "rule"), done.len()));
    if open.is_empty() {
        return Ok(Exit::Passed);
    }
    say("Page numbers are the printed ones. Say yes only if you see the rule there, and our words agree with it.");
    say(format!("Answer {ANSWERS}."));

    open.sort_by_key(|placement| (placement.page().is_none(), placement.pages.range.unwrap_or([u16::MAX; 2])));
    let open: Vec<(String, PageRange)> = open.into_iter().map(|it| (it.clause.id.clone(), it.pages)).collect();
    let (denied, written) = (Vec::new(), BTreeSet::new());
    let mut walk = Walk { asked, by, folder, sources, confirmed: 0, denied, written, has_new_page: false };
    let exit = walk.through(&open).inspect_err(complain).unwrap_or(Exit::Invalid);
    walk.sum_up(open.len());
    Ok(exit)
}

fn require_page(document: &Document, page: u16) -> Result<(), Diagnostic> {
    let id = quoted(&document.id);
    match document.last_page() {
        Some(last) if (1..=last).contains(&page) => Ok(()),
        Some(last) => Err(Diagnostic::new(format!("{id} has no page {page}: its printed pages are 1 to {last}"))),
        None => Err(Diagnostic::new(format!("{id} is not a document with pages"))),
    }
}

/// The `sources/` that was read, or else a new one here.
fn folder_to_write(sources: &Sources) -> Result<PathBuf, Diagnostic> {
    match sources.folder() {
        None if has_files_to_read(Path::new(FOLDER)) => {
            Err(Diagnostic::new(format!("{FOLDER}/ here holds something else, so the review has nowhere to go"))
                .help("review in another folder, such as the one that holds your scenarios".to_owned()))
        }
        folder => Ok(folder.unwrap_or(Path::new(FOLDER)).to_owned()),
    }
}

impl Walk<'_> {
    fn through(&mut self, open: &[(String, PageRange)]) -> Result<Exit, Diagnostic> {
        let (mut console, mut exit) = (Console::open()?, Exit::Passed);
        for ((id, pages), number) in open.iter().zip(1..) {
            let placements = self.sources.clause(id).map(Clause::placements).unwrap_or_default();
            let Some(placement) = placements.iter().find(|placement| placement.pages == *pages) else { continue };
            say(format!("\n{} {}", paint(FAINT, format!("[{number}/{}]", open.len())), paint(STRONG, printable(id))));
            say_placement(placement);
            match self.ask(&mut console, placement)? {
                Answer::Confirmed(page) => match grades::confirm(placement, page, self.by, &self.folder, &self.sources)
                {
                    Ok(regraded) => {
                        let is_new_page = placement.page() != Some(page);
                        self.save(&regraded, is_new_page)?;
                    }
                    Err(diagnostic) => {
                        complain(&diagnostic);
                        exit = Exit::Invalid;
                    }
                },
                Answer::Denied => self.denied.push(printable(id).into_owned()),
                Answer::Skipped => {}
                Answer::Quit => break,
            }
        }
        Ok(exit)
    }

    /// Asks until it has an answer. From a pipe, a line that is no answer is an error, since the lines after it would go
    /// to the wrong rules.
    fn ask(&self, console: &mut Console, placement: &Placement) -> Result<Answer, Diagnostic> {
        let offered = placement.page().or(self.asked.only_page_in(&placement.pages));
        let prompt = match offered {
            Some(page) => format!("Is it on page {page}? [y/n/s/q/PAGE] "),
            None => "Which page is it on? [PAGE/n/s/q] ".to_owned(),
        };
        let document = self.sources.document(&self.asked.doc)?;
        loop {
            let ConsoleInput::Line(line) = console.read(&prompt) else { return Ok(Answer::Quit) };
            match read_answer(&line, offered, document) {
                Err(mistake) if console.is_terminal() => complain(&mistake),
                answer => return answer,
            }
        }
    }

    fn save(&mut self, Regraded { old, new }: &Regraded, is_new_page: bool) -> Result<(), Diagnostic> {
        rewrite::replace_or_create(old.as_deref(), new)?;
        self.confirmed += 1;
        self.has_new_page |= is_new_page;
        self.written.insert(new.path.clone());
        self.sources = Sources::read(&self.folder)?;
        Ok(())
    }

    fn sum_up(&self, open: usize) {
        say("");
        self.written
            .iter()
            .for_each(|path| say(format!("{} {}", paint(GOOD, "wrote"), printable(&path.to_string_lossy()))));
        if !self.denied.is_empty() {
            say(paint(DOUBTFUL, "Not confirmed, and left as they were. Correct their `says` or `sources` by hand:"));
            wrapped(&joined(&self.denied, ", "), width() - 2).iter().for_each(|line| say(format!("  {line}")));
        }
        if self.has_new_page {
            say("A rule has a new page: `dune-rules lint --fix` brings your scenarios' citations up to date.");
        }
        let (confirmed, denied) = (self.confirmed, self.denied.len());
        let left = open - confirmed - denied;
        say(paint(STRONG, format!("{confirmed} confirmed by {}, {denied} not confirmed, {left} left", self.by)));
    }
}

fn say_placement(placement: &Placement) {
    wrapped(&placement.clause.says, width() - 2).iter().for_each(|line| say(format!("  {line}")));
    for source in placement.sources() {
        let section = source.section.as_ref().map(|section| format!(", under \"{}\"", printable(section)));
        say(format!("  {}{}", paint(PLACE, printable(&source.to_string())), section.unwrap_or_default()));
    }
    placement.reviews().iter().for_each(|review| say(paint(FAINT, format!("  read {review}"))));
}

/// `offered` is the page that a yes means. An empty line skips the rule.
fn read_answer(line: &str, offered: Option<u16>, document: &Document) -> Result<Answer, Diagnostic> {
    let page = match line.trim().to_lowercase().as_str() {
        "n" | "no" => return Ok(Answer::Denied),
        "" | "s" | "skip" => return Ok(Answer::Skipped),
        "q" | "quit" => return Ok(Answer::Quit),
        "y" | "yes" => {
            offered.ok_or_else(|| Diagnostic::new("no single page is known for this rule: give its number"))?
        }
        words => match WrittenPages::read(words) {
            Some(WrittenPages { doc, range: Some([first, last]) })
                if first == last && doc.as_ref().is_none_or(|doc| *doc == document.id) =>
            {
                first
            }
            _ => {
                return Err(
                    Diagnostic::new(format!("{} is no answer", quoted(words))).help(format!("answer {ANSWERS}"))
                );
            }
        },
    };
    require_page(document, page).map(|()| Answer::Confirmed(page))
}
