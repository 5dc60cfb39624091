//! Each faction's advantages, one module a faction. A module builds on the phases and on no other faction's.

pub(crate) mod atreides;
pub(crate) mod bene_gesserit;
pub(crate) mod choam;
pub(crate) mod emperor;
pub(crate) mod fremen;
pub(crate) mod guild;
pub(crate) mod harkonnen;
pub(crate) mod richese;

use crate::phases::auction;
use crate::prelude::*;

impl Faction {
    pub(crate) fn advantages(self) -> &'static dyn Advantages {
        match self {
            Self::Atreides => &atreides::Atreides,
            Self::BeneGesserit => &bene_gesserit::BeneGesserit,
            Self::Choam => &choam::Choam,
            Self::Emperor => &emperor::Emperor,
            Self::Fremen => &fremen::Fremen,
            Self::Guild => &guild::Guild,
            Self::Harkonnen => &harkonnen::Harkonnen,
            Self::Richese => &richese::Richese,
        }
    }
}

/// Requires that an advantage is used by the faction that has it.
fn require_owner(faction: Faction, owner: Faction, rule: Rule) -> Checked {
    require!(faction == owner, rule, "only {} may do that", owner.name());
    Ok(())
}

/// Requires that a faction can spend a Karama on the special power that `owner` has by this clause.
fn require_special(table: &Table, faction: Faction, owner: Faction, rule: Rule) -> Checked {
    require!(table.is_advanced(), Rule::KaramaSpecial => Rule::GameMode => rule, "the Basic game has no special Karama powers");
    if faction != owner {
        let refusal = Rule::KaramaSpecial.refuses(format!("only {} has that power", owner.name())).also(rule);
        return Err(refusal.also_if(faction == Faction::BeneGesserit, Rule::BeneGesseritWorthlessAsKarama));
    }
    require!(!table.seats[faction].special_karama_spent, Rule::KaramaSpecial, "you have used your special power");
    table.require_card(faction, Card::Karama, Rule::KaramaSpecial).map_err(|refusal| refusal.also(rule))?;
    auction::require_karama_to_spare(table, faction)
}

/// Whether a faction's special power is, for all that anyone can see, still to come.
fn has_special(table: &Table, faction: Faction) -> bool {
    table.is_advanced() && !table.seats[faction].special_karama_spent
}

fn use_special(table: &mut Table, faction: Faction, rule: Rule) {
    table.spend(faction, Card::Karama);
    table.seats[faction].special_karama_spent = true;
    table.apply_all([rule, Rule::KaramaSpecial, Rule::KaramaOnePurpose]);
    table.beyond_karama(faction, Rule::KaramaImmuneVictory);
}

/// Ends the game in favour of a faction and its allies.
fn win(table: &mut Table, faction: Faction, victory: Victory, rule: Rule, shared: Rule) {
    table.result = Some((victory, table.alliance(faction)));
    table.apply(rule);
    table.apply_if(!table.allies(faction).is_empty(), shared);
    table.beyond_karama(faction, Rule::KaramaImmuneVictory);
}

/// The battle in progress, if this faction fights in it and the game is Advanced.
fn advanced_battle(table: &Table, faction: Faction) -> Option<Battle> {
    table.battle.filter(|battle| table.is_advanced() && battle.combatants().contains(faction))
}

/// Takes an advantage out of the battle in progress.
fn cancel_in_battle(table: &mut Table, ability: Ability) {
    table.update_battle(|battle| battle.notes.cancelled.insert(ability));
    table.apply(Rule::KaramaCancelBattleDeadline);
}
