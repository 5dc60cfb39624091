//! Citations that are missing, lack their page, repeat, or name a rule that the file never applies or never checks.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use dune_engine::{Faction, Rule};

use crate::{
    input::{
        diagnostic::Diagnostic,
        text::{Span, TextFile, joined, same_name},
        yaml::Node,
    },
    run::{bearing, outcome::CaseOutcome},
    scenario::{
        Citation, ParsedFile, Scenario,
        format::file::FILE,
        items,
        rewrite::pages::{Correction, correction},
    },
    sources::{Decides, Sources, Subject},
};

/// The most items that a piece of advice lists.
const MOST_SUGGESTED: usize = 6;

pub fn missing(file: &Arc<TextFile>, root: &Node, outcomes: &[CaseOutcome]) -> Option<Diagnostic> {
    let first = root.entries().first()?;
    // An unknown key may be a misspelt `cites`, and is reported already.
    let all_known = root.entries().iter().all(|entry| FILE.field(&entry.key).is_some());
    (all_known && root.get("cites").is_none_or(|cites| items(cites).is_empty())).then(|| {
        let span = root.get("cites").map_or(first.key_span, |cites| cites.span);
        let help = match &applied(outcomes)[..] {
            [] => "add `cites: [RULE]`, and `--fix` fills in its page".into(),
            rules => format!("add `cites: [RULE]`; it last applies {}", listed(rules)),
        };
        Diagnostic::at(file, span, "this scenario cites no rule").help(help)
    })
}

/// A warning for each citation that gives no page although `sources/` has one. A wrong page is not reported here, since
/// it makes the file invalid.
pub fn without_pages(file: &Arc<TextFile>, cites: &[Citation], sources: &Sources) -> Vec<Diagnostic> {
    let lacking = |cite: &Citation| {
        let Correction::Page(_) = correction(cite, sources)? else { return None };
        let help = format!("sources/ has it at {}", sources.clause(&cite.rule.0)?.pages());
        Some(Diagnostic::at(file, cite.span, format!("`{}` is cited without its page", cite.rule)).help(help))
    };
    cites.iter().filter(|cite| !cite.stale).filter_map(lacking).collect()
}

/// Why `--fix` has left each citation that still needs correcting, in the order of the file.
pub fn unfixed(file: &Arc<TextFile>, root: &Node, parsed: &ParsedFile, sources: &Sources) -> Vec<Diagnostic> {
    let Some(entry) = root.entries().iter().find(|entry| same_name(&entry.key, "cites")) else { return Vec::new() };
    let whole = entry.key_span.to(entry.value.span);
    let is_inside = |span: Span| whole.range().contains(&span.range().start);
    let is_anchored =
        |span: Span| file.slice(file.line_around(span)).split('#').next().is_some_and(|it| it.contains('&'));
    let left = parsed.cites.iter().filter_map(|cite| {
        let wanted = match correction(cite, sources)? {
            Correction::Page(page) => format!("`{}: {page}`", cite.rule),
            Correction::NoPage => format!("`{}` without a page", cite.rule),
        };
        let page = cite.page.as_ref().map_or(cite.span, |&(_, span)| span);
        let why = match !is_inside(cite.span) || [entry.key_span, cite.span, page].into_iter().any(is_anchored) {
            true => "an alias shares it with another value",
            false => "its layout is not one that can be edited safely",
        };
        Some(Diagnostic::at(file, cite.span, why).help(format!("write {wanted} by hand")))
    });
    let stale_pages: Vec<Span> = parsed.cites.iter().filter_map(|cite| Some(cite.page.as_ref()?.1)).collect();
    let unread = parsed.diagnostics.iter().filter_map(|mistake| {
        let (own, span) = mistake.place.as_ref()?;
        (Arc::ptr_eq(own, file) && is_inside(*span) && *span != entry.key_span && !stale_pages.contains(span))
            .then(|| Diagnostic::at(file, *span, mistake.message.clone()))
    });
    let mut all: Vec<Diagnostic> = left.chain(unread).collect();
    all.sort_by_key(|left| left.place.as_ref().map(|(_, span)| span.range().start));
    all
}

/// A warning for each citation that repeats an earlier one. Citing a rule again with another page is allowed.
pub fn repeated(file: &Arc<TextFile>, cites: &[Citation]) -> Vec<Diagnostic> {
    let mut seen = BTreeMap::new();
    let again = |cite: &Citation| {
        let key = (cite.rule.0.clone(), cite.page.as_ref().map(|(page, _)| page.clone()));
        let earlier = seen.insert(key, cite.span)?;
        let help = format!("line {} cites the same rule", file.line(earlier));
        Some(Diagnostic::at(file, cite.span, format!("`{}` is cited twice", cite.rule)).help(help))
    };
    cites.iter().filter_map(again).collect()
}

pub fn unapplied(file: &Arc<TextFile>, cites: &[Citation], outcomes: &[CaseOutcome]) -> Vec<Diagnostic> {
    let applied = applied(outcomes);
    let stale = |cite: &Citation| {
        let topic = cite.rule.0.split('.').next();
        let near: Vec<Rule> = applied.iter().copied().filter(|rule| rule.id().split('.').next() == topic).collect();
        let help = match &near[..] {
            [] => "remove it, or add the steps that show it; what `from` brings does not count".into(),
            near => format!("of that topic, the file applies {}", listed(near)),
        };
        Diagnostic::at(file, cite.span, format!("`{}` is cited, but applied in no case of this file", cite.rule))
            .help(help)
    };
    cites.iter().map(stale).collect()
}

/// A warning for each citation of a rule that the file applies, but on which nothing that it checks could depend.
pub fn decorative(scenario: &Scenario, outcomes: &[CaseOutcome], sources: &Sources) -> Vec<Diagnostic> {
    let warning = |cite: &Citation| {
        let message = format!("`{}` is cited, but nothing that this file checks could depend on it", cite.rule);
        let advice = |rule| format!("remove it, or check what it decides once it is applied: {}", decided(rule));
        Diagnostic::at(&scenario.file, cite.span, message).help(sources.decides(&cite.rule.0).map(advice))
    };
    bearing::decorative(scenario, outcomes.iter().map(|outcome| &outcome.history)).into_iter().map(warning).collect()
}

/// What a rule decides, in words.
fn decided(rule: &Decides) -> String {
    let words = |subject: Subject, owner: Option<Faction>| match owner {
        _ if !subject.is_owned() => subject.words().to_owned(),
        Some(owner) => format!("the {} of {owner}", subject.words()),
        None => format!("a faction's {}", subject.words()),
    };
    let values = rule.values.iter().map(|&subject| words(subject, rule.of));
    let sight = rule.sight.iter().map(|&subject| format!("who sees {}", words(subject, None)));
    let verbs = rule.verbs.iter().map(|verb| format!("whether `{verb}` is accepted"));
    let prompts = rule.prompts.iter().map(|prompt| format!("who is asked at `{prompt}`"));
    joined(values.chain(sight).chain(verbs).chain(prompts).take(MOST_SUGGESTED), ", ")
}

/// The rules that the file may cite, the last applied first: a scenario's point is most often at its end.
fn applied(outcomes: &[CaseOutcome]) -> Vec<Rule> {
    let mut rules = Vec::new();
    for of_game in outcomes.chunk_by(|a, b| a.case.game == b.case.game) {
        for (position, CaseOutcome { history, .. }) in of_game.iter().enumerate() {
            let shared = if position == 0 { &history.rules_by_step.shared[..] } else { &[] };
            let steps = shared.iter().chain(&history.rules_by_step.own).rev();
            for rule in steps.flat_map(BTreeSet::from_iter) {
                if history.applied.contains(rule) && !rules.contains(rule) {
                    rules.push(*rule);
                }
            }
        }
    }
    rules
}

fn listed(rules: &[Rule]) -> String {
    joined(rules.iter().take(MOST_SUGGESTED), ", ")
}
