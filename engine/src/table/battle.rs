//! One battle, from the choice of it to its aftermath.

use serde::{Deserialize, Serialize};

use super::{Shares, Table};
use crate::api::{Burn, Disclosure, Element, Plan, Voice};
use crate::pieces::{Ability, Card, Cards, Commander, Faction, Leader, Place, Territory};
use crate::set::Set;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Progress {
    Planning,
    Revealed,
    Resolved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Battle {
    pub territory: Territory,
    /// The part of the territory that the storm does not cut off.
    pub front: Set<Place>,
    pub factions: [Faction; 2],
    pub sides: [Side; 2],
    /// Who wins a tie.
    pub aggressor: Faction,
    pub progress: Progress,
    #[serde(default)]
    pub notes: BattleNotes,
}

state! {
    /// One combatant's part in a battle.
    #[derive(Copy)]
    Side {
        plan: Option<Plan>,
        /// The cards on the table, until they are discarded or taken back. They still count as in the hand.
        cards: Cards,
        /// The cards that it played and took back.
        kept: Cards,
        support: Shares,
        /// The order that the Voice has given this side.
        voice: Option<Voice>,
        /// The element of its plan that Prescience has asked it to disclose.
        asked: Option<Element>,
        /// What it has disclosed of that element. An answer of "none" is a `Told` without a value.
        told: Option<Told>,
        /// Who may see its whole plan early.
        watched_by: Option<Faction>,
        /// Whether it added a Portable Snooper after plans were revealed.
        late_snooper: bool,
        tooth_used: bool,
        burn: Option<Burn>,
        undialed: Option<u8>,
        killed: bool,
    }

    #[derive(Copy)]
    BattleNotes {
        cancelled: Set<Ability>,
        /// Who has called a traitor, in secret until all have had the chance.
        callers: Set<Faction>,
        /// The leaders whose traitor cards were shown as soon as they were called, before the calls took effect.
        called_aloud: Set<Leader>,
        traitors: Set<Leader>,
        winner: Option<Faction>,
        /// What each faction paid to support forces.
        paid: Shares,
        audited: Cards,
        /// Whether the sides had to give their count of undialed tokens, so that one which gave none has the default.
        undialed_counted: bool,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Told {
    pub value: Option<Disclosure>,
}

impl Side {
    /// Its plan, or an empty one while there is none.
    pub fn plan(&self) -> Plan {
        self.plan.unwrap_or_default()
    }

    pub fn leader(&self) -> Option<Leader> {
        self.plan?.leader?.leader()
    }

    /// The traitor card that names whoever leads it.
    pub fn traitor_card(&self) -> Option<Leader> {
        Some(self.plan?.leader?.traitor_card())
    }
}

impl Plan {
    pub(crate) fn cards(&self) -> Cards {
        let hero = self.leader.filter(|leader| *leader == Commander::CheapHero).map(|_| Card::CheapHero);
        [hero, self.weapon, self.defense].into_iter().flatten().collect()
    }

    pub(crate) fn element(&self, element: Element) -> Option<Disclosure> {
        match element {
            Element::Leader => self.leader.map(Disclosure::Leader),
            Element::Weapon => self.weapon.map(Disclosure::Card),
            Element::Defense => self.defense.map(Disclosure::Card),
            Element::Dial => Some(Disclosure::Dial(self.dial)),
        }
    }
}

impl Battle {
    pub fn combatants(&self) -> Set<Faction> {
        self.factions.into_iter().collect()
    }

    pub fn side(&self, faction: Faction) -> Option<&Side> {
        self.sides.get(self.factions.iter().position(|combatant| *combatant == faction)?)
    }

    /// A combatant's place in `factions` and `sides`.
    pub fn place_of(&self, faction: Faction) -> usize {
        usize::from(self.factions[1] == faction)
    }

    /// The other combatant, given one of them.
    pub fn opponent(&self, faction: Faction) -> Faction {
        self.factions[usize::from(self.factions[0] == faction)]
    }

    pub fn each_side(&self) -> impl Iterator<Item = (Faction, Side)> + use<> {
        self.factions.into_iter().zip(self.sides)
    }

    /// The combatants whose side passes a test.
    pub fn sides_where(&self, test: impl Fn(Faction, &Side) -> bool) -> Set<Faction> {
        self.each_side().filter(|(faction, side)| test(*faction, side)).map(|(faction, _)| faction).collect()
    }

    pub fn is_cancelled(&self, ability: Ability) -> bool {
        self.notes.cancelled.contains(ability)
    }
}

impl std::ops::Index<Faction> for Battle {
    type Output = Side;

    /// A combatant's side.
    fn index(&self, faction: Faction) -> &Side {
        &self.sides[self.place_of(faction)]
    }
}

impl Table {
    pub fn update_battle(&mut self, change: impl FnOnce(&mut Battle)) {
        if let Some(battle) = &mut self.battle {
            change(battle);
        }
    }

    pub fn update_side(&mut self, faction: Faction, change: impl FnOnce(&mut Side)) {
        self.update_battle(|battle| change(&mut battle.sides[battle.place_of(faction)]));
    }

    /// The battle in progress, if its plans are not yet revealed.
    pub fn planning(&self) -> Option<&Battle> {
        self.battle.as_ref().filter(|battle| battle.progress == Progress::Planning)
    }

    /// The battle in progress, if it has no result yet.
    pub fn unresolved_battle(&self) -> Option<&Battle> {
        self.battle.as_ref().filter(|battle| battle.progress != Progress::Resolved)
    }

    /// The combatant that is this faction, or else its ally. `None` if neither is in the battle.
    pub fn combatant_for(&self, faction: Faction) -> Option<Faction> {
        (self.battle.as_ref()?.combatants() & self.alliance(faction)).first()
    }
}
