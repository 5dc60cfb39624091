//! Reads the step `fight: {in, between}`, and tells it from the verb `FACTION fight: {in, against}`.

use dune_engine::Faction;

use super::reader::{Reader, items};
use crate::{
    input::{
        text::{counted, same_name},
        yaml::{MapEntry, Node},
    },
    scenario::{
        format::{Shape, file::PAIRING},
        model::Pairing,
    },
};

const BOTH_FORMS: &str = "write `fight: {in: PLACE, between: [A, B]}`, or `A fight: {in: PLACE, against: B}`";

fn entry<'n, 'y>(node: &'n Node<'y>, key: &str) -> Option<&'n MapEntry<'y>> {
    node.entries().iter().find(|entry| same_name(key, &entry.key))
}

impl Reader<'_> {
    pub(super) fn pairing(&mut self, node: &Node) -> Option<Pairing> {
        if let Some(against) = entry(node, "against") {
            return self.fail(against.key_span, "`against` needs a faction before `fight`", BOTH_FORMS.to_owned());
        }
        let value = self.value(node, &Shape::Map(&PAIRING))?;
        let between = entry(node, "between")?;
        let help = "name the two that fight, as in `between: [A, B]`".to_owned();
        let (written, sides) = (items(&between.value), value["between"].clone());
        match self.convert::<Vec<Faction>>(sides, between.value.span)?[..] {
            [one, other] if one == other => {
                self.fail(written.last()?.span, format!("`{one}` is named twice, and cannot fight itself"), help)
            }
            [_, _] => self.convert(value, node.span),
            ref sides => {
                let span = if sides.is_empty() { between.key_span } else { between.value.span };
                let message =
                    format!("a battle has two sides, but `between` names {}", counted(sides.len(), "faction"));
                self.fail(span, message, help)
            }
        }
    }

    /// Requires that the arguments of a faction's own `fight` have no `between`.
    pub(super) fn require_no_pairing(&mut self, faction: Faction, arguments: &Node) -> Option<()> {
        let Some(between) = entry(arguments, "between") else { return Some(()) };
        let message = format!("`between` goes with a `fight` that names no faction, and this one names `{faction}`");
        self.fail(between.key_span, message, BOTH_FORMS.to_owned())
    }
}
