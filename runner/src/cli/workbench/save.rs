//! Writes a draft as a tidy scenario, and plays the written text to check that it passes.

use std::{collections::BTreeSet, path::Path};

use dune_engine::Deal;

use super::draft::Draft;
use crate::{
    cli::composing::{check, citation, title_from_name},
    input::{
        diagnostic::Diagnostic,
        paths::{is_same_file, way_to},
    },
    run::{draws, outcome::CaseHistory},
    scenario::{
        self, RuleId, Scenario, ScriptStep, StepKind,
        deal::DealMerge,
        rewrite::reviews,
        rulings::written,
        write::{self, item, prose},
        write_start::{self, under},
    },
    sources::Sources,
};

/// A scenario that passes at the path for which it was written.
pub struct ComposedFile {
    pub text: String,
    pub cases: usize,
    pub cites_nothing: bool,
}

/// The draft as the text of a file at `path`. `history` is the record of playing the draft.
///
/// The text begins in the first of these ways that passes: with a `from` that names the opened file, with the opened
/// file's own `from`, or with a full `start`. It states those of the table's rulings that the game has read.
///
/// # Errors
/// The text does not pass in any of these forms.
pub fn compose(
    draft: &Draft,
    history: &CaseHistory,
    path: &Path,
    sources: &Sources,
) -> Result<ComposedFile, Diagnostic> {
    let opened = draft.opened.as_deref();
    let replaced = opened.filter(|opened| is_same_file(&opened.file.path, path));
    let title = draft.title.clone().or(replaced.map(|it| it.title.clone())).unwrap_or_else(|| title_from_name(path));

    let kept = replaced.iter().flat_map(|it| &it.cites).map(|cite| &cite.rule);
    let kept = kept.filter(|id| id.rule().is_none_or(|rule| history.applied.contains(&rule)));
    let mut seen = BTreeSet::new();
    let cites: Vec<&RuleId> = kept.chain(&draft.cites).filter(|id| seen.insert(&id.0)).collect();

    let mut head = vec![format!("title: {}", prose(&title))];
    head.extend(replaced.and_then(|it| it.notes.as_ref()).map(|notes| format!("notes: {}", prose(notes))));
    head.extend(under("cites", cites.iter().map(|id| citation(id, sources))));

    let reviews = replaced.iter().flat_map(|it| &it.reviews).map(|review| format!("- {}", reviews::written(review)));
    let reviews = under("reviews", reviews);

    let mut start = draft.start();
    start.rulings.retain(|&ruling| draft.states(ruling) || history.read.contains(ruling.question()));
    start.deal = all_named(history, &start.deal);
    let passing = |beginning: Vec<String>, steps: &[ScriptStep]| {
        let text =
            [head.clone(), beginning, under("steps", script(draft, draft.steps.len() - steps.len())), reviews.clone()]
                .concat()
                .join("\n")
                + "\n";
        check(&text, path, sources).map(|cases| ComposedFile { text, cases, cites_nothing: cites.is_empty() })
    };
    let going_on = |earlier: &Scenario| {
        let mut deal = start.deal.clone();
        DealMerge::DropPrefix.apply(&mut deal, &earlier.opening.start.deal);
        let from = format!("from: {}", prose(&way_to(&earlier.file.path, path)?));
        let steps = draft.steps.get(earlier.inherited.len() + earlier.steps.len()..)?;
        let added = start.rulings.iter().filter(|ruling| !earlier.opening.start.rulings.contains(ruling));
        let rulings = under("rulings", added.copied().map(written));
        passing([vec![from], rulings, write_start::deal(&deal)].concat(), steps).ok()
    };
    let parent = opened.and_then(|it| scenario::load(it.from.as_ref()?, sources).scenario);
    let mut earlier = opened.into_iter().chain(&parent).filter(|it| it.branches.is_empty());
    earlier.find_map(going_on).map_or_else(|| passing(write_start::start(&start), &draft.steps), Ok)
}

/// A deal that names every card that was drawn or foreseen in `history`, followed by the unused rest of `dealt`.
fn all_named(history: &CaseHistory, dealt: &Deal) -> Deal {
    let mut deal = Deal::default();
    history.draws.given.iter().for_each(|(&(_, position), &(draw, _))| draws::name(&mut deal, position, draw));
    DealMerge::FillTail.apply(&mut deal, dealt);
    deal
}

/// The lines of the draft's steps from the index `first` on. Each run of `expect`s becomes one, with each value once.
fn script(draft: &Draft, first: usize) -> Vec<String> {
    let mut tidied: Vec<(usize, ScriptStep)> = Vec::new();
    for (index, step) in draft.steps.iter().enumerate().skip(first) {
        match (tidied.last_mut(), &step.kind) {
            (Some((_, ScriptStep { kind: StepKind::Expect(values), grounds, .. })), StepKind::Expect(more))
                if grounds.is_empty() && step.grounds.is_empty() =>
            {
                let renewed: BTreeSet<_> = more.iter().map(|new| (new.viewer, &new.path)).collect();
                values.retain(|old| !renewed.contains(&(old.viewer, &old.path)));
                values.extend(more.iter().cloned());
            }
            _ => tidied.push((index, step.clone())),
        }
    }
    let lines = |(index, step): &(usize, ScriptStep)| {
        let caption = draft.captions.get(index).map(|caption| format!("# {caption}"));
        caption.into_iter().chain(item(write::with_grounds(step)))
    };
    tidied.iter().flat_map(lines).collect()
}
