//! The rules that a search found, told briefly, for `trace` and for `rules` in `play`.

use super::{
    failure::rule_lines,
    style::{FAINT, paint},
};
use crate::{
    input::text::{counted, quoted},
    sources::{Sources, find::Found, search::BEST_FEW},
};

/// Each rule's id, pages and words. Of ranked rules, only the best few are told unless `all`.
pub fn brief_lines(found: &Found, all: bool, sources: &Sources) -> Vec<String> {
    let (count, most) = (found.rules.len(), if all || !found.is_ranked { usize::MAX } else { BEST_FEW });
    let mut lines: Vec<_> = found.rules.iter().take(most).flat_map(|clause| rule_lines(&clause.id, sources)).collect();
    lines.extend(unsure_line(found, most).map(|line| paint(FAINT, line)));
    if !found.unknown.is_empty() {
        lines.push(paint(FAINT, format!("no rule has {}", quoted(&found.unknown.join(", ")))));
    }
    if count > most {
        lines.push(paint(FAINT, format!("the best {most} of {}: add `--all` for the rest", counted(count, "rule"))));
    }
    lines
}

/// Says how many of the first `shown` rules are not surely on the pages that were asked for, if any is not.
pub fn unsure_line(found: &Found, shown: usize) -> Option<String> {
    let pages = found.pages.as_ref()?;
    let unsure = found.rules.iter().take(shown).filter(|clause| !clause.is_within(pages)).count();
    (unsure > 0).then(|| format!("{unsure} of them may be on another page: only a range is known"))
}
