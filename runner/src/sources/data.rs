//! Compares the files of `sources/data/` with the board, cards and factions that are compiled into the engine. Nothing else
//! reads them at run time, so a change is not played.

use std::{path::Path, sync::Arc};

use dune_engine::Faction;

use crate::input::{
    diagnostic::Diagnostic,
    file::read_text,
    text::{Span, TextFile, quoted},
    yaml::{self, Content, Node},
};

static BUILT_IN: [(&str, &str); 3] = [
    ("board.yaml", include_str!(concat!(env!("OUT_DIR"), "/board.yaml"))),
    ("cards.yaml", include_str!(concat!(env!("OUT_DIR"), "/cards.yaml"))),
    ("factions.yaml", include_str!(concat!(env!("OUT_DIR"), "/factions.yaml"))),
];

/// The keys whose values play no part in a game: wording, and the cards of the expansion that is not built.
const NOT_PLAYED: [&str; 2] = ["name", "ecaz_moritani"];

/// Whether `folder` has one of the files.
pub fn is_any_in(folder: &Path) -> bool {
    BUILT_IN.iter().any(|(name, _)| folder.join(name).is_file())
}

/// Finds the first fact in `folder` that the engine plays otherwise. A file or a key may be left out, or added.
pub fn check(folder: &Path) -> Result<(), Diagnostic> {
    for (name, text) in BUILT_IN {
        let path = folder.join(name);
        let own = path.is_file().then(|| read_text(&path)).transpose()?;
        if let Some(file) = own.filter(|file| file.text != text) {
            compare(&file, "", &yaml::parse(&file)?, &yaml::parse(&TextFile::new(name, text))?)?;
        }
    }
    Ok(())
}

/// Compares the user's value at `key` with the built-in one.
fn compare(file: &Arc<TextFile>, key: &str, own: &Node, played: &Node) -> Result<(), Diagnostic> {
    match (&own.content, &played.content) {
        (Content::Empty, Content::Empty) => Ok(()),
        (Content::Text(own), Content::Text(played)) if own.eq_ignore_ascii_case(played) => Ok(()),
        (Content::Map(_), Content::Map(facts)) => {
            let mut facts = facts.iter().filter(|fact| !NOT_PLAYED.contains(&&*fact.key));
            facts.try_for_each(|fact| {
                own.get(&fact.key).map_or(Ok(()), |own| compare(file, &fact.key, own, &fact.value))
            })
        }
        (Content::List(items), Content::List(played)) => compare_lists(file, key, own.span, items, played),
        _ => {
            let change =
                format!("`{key}` is changed to {}, but the engine still plays {}", own.described(), played.described());
            Err(unplayed(file, own.span, change))
        }
    }
}

/// Compares two lists in any order. Their items are words, maps with an `id`, or other maps, which pair off in turn.
fn compare_lists(file: &Arc<TextFile>, key: &str, list: Span, own: &[Node], played: &[Node]) -> Result<(), Diagnostic> {
    let is_played = |item: &&Node| key != "factions" || name(item).is_some_and(|id| id.parse::<Faction>().is_ok());
    let described = |item: &Node| name(item).map_or("an entry".into(), quoted);
    let mut unmatched: Vec<&Node> = played.iter().filter(is_played).collect();
    for item in own.iter().filter(is_played) {
        let Some(position) = unmatched.iter().position(|other| name(other) == name(item)) else {
            let change = format!("{} is added to `{key}`, but the engine does not have it there", described(item));
            return Err(unplayed(file, item.span, change));
        };
        compare(file, key, item, unmatched.remove(position))?;
    }
    unmatched.first().map_or(Ok(()), |lost| {
        Err(unplayed(file, list, format!("{} is taken out of `{key}`, but the engine still has it", described(lost))))
    })
}

fn name<'n>(item: &'n Node) -> Option<&'n str> {
    item.get("id").unwrap_or(item).text()
}

fn unplayed(file: &Arc<TextFile>, span: Span, change: String) -> Diagnostic {
    let help = "sources/data/ is compiled into the engine: put it back, or build the command from this folder";
    Diagnostic::at(file, span, change).help(help.to_owned())
}
