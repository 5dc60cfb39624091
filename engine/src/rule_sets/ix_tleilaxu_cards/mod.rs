//! The cards of the Ixians & Tleilaxu box: 12 treachery cards, Sandtrout and the Cheap Hero traitor card. Its other two
//! treachery cards are also in the CHOAM & Richese box, and are in that rule set.

pub(crate) mod amal;
mod battle_cards;
mod cheap_hero;
pub(crate) mod sandtrout;
pub(crate) mod spice_blow;
pub(crate) mod types;
mod voice;

use crate::prelude::*;

const CARDS: &[CardRules] = &[
    battle_cards::HUNTER_SEEKER,
    battle_cards::BASILIA_WEAPON,
    battle_cards::POISON_BLADE,
    battle_cards::WEIRDING_WAY,
    battle_cards::CHEMISTRY,
    battle_cards::SHIELD_SNOOPER,
    CardRules::another(Card::Shield),
    CardRules::another(Card::Snooper),
    CardRules::new(Card::KullWahad, &[Role::Worthless]).played_by(Verb::KullWahad),
    CardRules::new(Card::Amal, &[]).played_by(Verb::Amal),
    CardRules::new(Card::Harvester, &[]).played_by(Verb::Harvester),
    CardRules::new(Card::Thumper, &[]).played_by(Verb::Thumper),
];

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Deck(&[CardSet::IxTleilaxu]), cards: CARDS, abilities: &[], attach };

fn attach(hooks: &mut Hooks) {
    hooks.on.starting_cards_dealt.add(20, |table| table.apply(Rule::IxTleilaxuDeck));
    hooks.on.treachery_reshuffled.add(20, |table| table.apply(Rule::IxTleilaxuDeck));
    hooks.at.setup_opens.add(40, |table| {
        table.decks.spice.push(SpiceCard::Sandtrout);
        table.decks.traitors.insert(Leader::CheapHero);
        table.apply(Rule::IxTleilaxuOtherDecks);
    });

    amal::attach(hooks);
    battle_cards::attach(hooks);
    voice::attach(hooks);
    spice_blow::attach(hooks);
    sandtrout::attach(hooks);
    cheap_hero::attach(hooks);
}
