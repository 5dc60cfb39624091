//! Hajr, which gives a second move.

use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.refuse.obstacle.add(|table, faction, _, obstacle, refusal| {
        refusal.also_if(obstacle == Obstacle::NoMoveLeft && table.seats[faction].turn.extra_moves > 0, Rule::CardHajr)
    });
}

pub(crate) const HAJR: VerbRules<()> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::CardHajr]),
        Why::Depending(
            |table, faction, _| table.why_not_in_turn(faction, Phase::Shipment),
            "Hajr is played in your own turn of Shipment and Movement",
        ),
    ),
    judge: |table, faction, ()| hajr(table, faction),
    options: Choices::All(|_, _| each([Action::Hajr])),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn hajr(table: &Table, faction: Faction) -> Verdict {
    table.require_card(faction, Card::Hajr, Rule::CardHajr)?;
    let has_moved = table.seats[faction].turn.moves_made > 0;
    require!(has_moved || !table.is_advanced(), Rule::CardHajr, "in the Advanced game Hajr follows your normal move");
    accept(move |table| {
        table.spend(faction, Card::Hajr);
        table.seats[faction].turn.extra_moves = table.seats[faction].turn.extra_moves.saturating_add(1);
        table.apply(Rule::CardHajr);
    })
}
