//! No-Field tokens.

use super::RICHESE;
use crate::factions::require_owner;
use crate::prelude::*;

pub(crate) const TOKENS: [u8; 3] = [0, 3, 5];

pub(super) fn require_token(value: u8) -> Checked {
    require!(TOKENS.contains(&value), Rule::RicheseNoFieldShip, "the tokens are numbered 0, 3 and 5");
    Ok(())
}

pub(super) fn check(table: &Table, value: u8, terms: &mut ShipmentTerms) -> Checked {
    let (shipper, lending) = (terms.shipper, Rule::RicheseAllianceNoField);
    require!(table.alliance(RICHESE).contains(shipper), Rule::RicheseNoFieldShip => lending, "the tokens are Richese's");
    require_token(value)?;
    if shipper == RICHESE {
        require!(
            table.board.token.is_none(),
            Rule::RicheseNoFieldOneOnPlanet,
            "reveal the token that is on the planet first"
        );
        terms.rules.push(Rule::RicheseNoFieldShip);
    } else {
        require!(
            terms.off_planet || terms.from_map,
            Rule::RicheseAllianceNoFieldNotFremen,
            "your reserves are not off-planet"
        );
        require!(table.richese.lent_no_field == Some(value), lending, "Richese has not lent you that token");
        require!(
            table.board.token.is_none(),
            Rule::RicheseAllianceNoFieldRevealFirst,
            "Richese must reveal its token first"
        );
        terms.rules.extend([lending, Rule::RicheseAllianceNoFieldPrice]);
    }
    require!(
        table.richese.last_no_field != Some(value),
        Rule::RicheseNoFieldNoRepeat,
        "that token was the last one used"
    );
    require!(
        !table.is_denied(shipper, Ability::RicheseNoField),
        Rule::RicheseKaramaNoField,
        "a Karama has stopped that this turn"
    );
    terms.needs.insert(0, (Ability::RicheseNoField, shipper));
    Ok(())
}

pub(super) fn ship(table: &mut Table, shipper: Faction, value: u8, at: Place) -> bool {
    let follows_another = table.richese.last_no_field.replace(value).is_some();
    table.apply_if(follows_another, Rule::RicheseNoFieldNoRepeat);
    table.board.token = (shipper == RICHESE).then_some(Token { owner: RICHESE, at, value });
    table.board.token.is_some()
}

pub(crate) fn reveal(table: &Table, faction: Faction) -> Verdict {
    let rule = Rule::RicheseNoFieldRevealVoluntary;
    require_owner(faction, RICHESE, rule)?;
    require!(table.board.token.is_some(), rule, "you have no token on the planet");
    require!(table.phase < Phase::Battle, rule => Rule::RicheseNoFieldBattle, "a token is revealed by choice only before the Battle phase");
    accept(move |table| {
        table.uncover(faction, Place::ALL);
        table.apply(rule);
    })
}

pub(super) fn require_dial_unasked(table: &Table, action: &Action) -> Checked {
    if let (Action::Prescience(Element::Dial), Some(battle)) = (action, &table.battle) {
        let is_asked =
            table.champion_of(Faction::Atreides).is_some_and(|champion| battle.opponent(champion) == RICHESE);
        let is_hidden = table.board.token_in(RICHESE, battle.front).is_some();
        require!(!(is_asked && is_hidden), Rule::RicheseNoFieldPrescience, "a No-Field hides that dial");
    }
    Ok(())
}
