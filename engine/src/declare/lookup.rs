//! Finds what the rule sets declare for a faction, card or ability. An id that no rule set declares is a compile error.

use super::{AbilityRules, CardRules, InPlay, RuleSet, Sheet};
use crate::api::forms::AbilityDeclaration;
use crate::hooks::amend;
use crate::pieces::*;
use crate::rule::Rule;
use crate::rule_sets::RULE_SETS;
use crate::table::{Agreed, RuleSets, Table};

/// An array of what a `const fn` gives for each item of a list.
macro_rules! for_each_of {
    ($list:expr, $find:ident) => {{
        let (mut found, mut index) = ([$find($list[0]); $list.len()], 1);
        while index < found.len() {
            found[index] = $find($list[index]);
            index += 1;
        }
        found
    }};
}

/// The first row in any rule set's `$rows` whose `$key` is this id.
macro_rules! row_of {
    ($rows:ident, $key:ident) => {{
        let (mut rule_sets, mut rows): (&[&RuleSet], &[_]) = (RULE_SETS, RULE_SETS[0].$rows);
        loop {
            match (rows, rule_sets) {
                ([row, ..], _) if row.$key as usize == $key as usize => break *row,
                ([_, rest @ ..], _) => rows = rest,
                ([], [next, rest @ ..]) => (rows, rule_sets) = (next.$rows, rest),
                ([], []) => panic!("an id of the catalogue is declared by no rule set"),
            }
        }
    }};
}

const fn find_card(card: Card) -> CardRules {
    row_of!(cards, card)
}

const fn find_ability(ability: Ability) -> AbilityRules {
    row_of!(abilities, ability)
}

const fn find_sheet(faction: Faction) -> &'static Sheet {
    let mut rule_sets = RULE_SETS;
    loop {
        match rule_sets {
            [RuleSet { in_play: InPlay::Faction(own, sheet), .. }, ..] if *own as usize == faction as usize => {
                break sheet;
            }
            [_, rest @ ..] => rule_sets = rest,
            [] => panic!("a faction of the catalogue has no rule set"),
        }
    }
}

const fn cards_of(rule_set: &RuleSet) -> Cards {
    CardRules::all(rule_set.cards)
}

static CARDS: [CardRules; Card::COUNT] = for_each_of!(Card::ALL, find_card);
static ABILITIES: [AbilityRules; Ability::COUNT] = for_each_of!(Ability::ALL, find_ability);
static SHEETS: [&Sheet; Faction::COUNT] = for_each_of!(Faction::ALL, find_sheet);
static CARDS_OF_RULE_SETS: [Cards; RULE_SETS.len()] = for_each_of!(RULE_SETS, cards_of);
const _: () = assert!(RULE_SETS.len() <= u64::BITS as usize, "`RuleSets` has a bit for each");

impl Faction {
    pub(crate) fn sheet(self) -> &'static Sheet {
        SHEETS[self as usize]
    }
}

impl Ability {
    pub(crate) fn rules(self) -> &'static AbilityRules {
        &ABILITIES[self as usize]
    }

    /// Its declaration, for the runner's search. `None` for one that is no faction's, or that the Karama tables leave out.
    #[doc(hidden)]
    pub fn declared(self) -> Option<AbilityDeclaration> {
        let AbilityRules { granted_by, cancelled_by, .. } = *self.rules();
        let owner = RULE_SETS.iter().find(|set| set.abilities.iter().any(|rules| rules.ability == self))?;
        let InPlay::Faction(faction, _) = owner.in_play else { return None };
        (cancelled_by != Rule::KaramaImmuneUnlisted).then_some(AbilityDeclaration { faction, granted_by, cancelled_by })
    }
}

impl Card {
    pub(crate) fn rules(self) -> &'static CardRules {
        &CARDS[self as usize]
    }

    /// The card's general kind, such as poison weapon, or `Kind::Card` if it has none.
    /// [`Game::roles`](crate::Game::roles) says all that it can be played as in one game.
    pub fn kind(self) -> Kind {
        self.rules().roles.first().and_then(Role::kind).unwrap_or(Kind::Card(self))
    }

    /// Whether an order or a question about this card, or this kind of card, reaches it.
    pub(crate) fn is(self, kind: Kind) -> bool {
        let CardRules { roles, answers_to, .. } = *self.rules();
        Kind::Card(self) == kind || answers_to == Some(kind) || roles.iter().any(|role| role.kind() == Some(kind))
    }

    /// Whether it is a weapon or a defense that is more than a plain card of one kind.
    pub(crate) fn is_of_mixed_kind(self) -> bool {
        let CardRules { roles, second_role, answers_to, .. } = *self.rules();
        roles.len() > 1 || second_role.is_some() || answers_to.is_some()
    }

    pub(crate) fn is_printed_as(self, role: Role) -> bool {
        self.rules().roles.contains(role)
    }
}

impl Agreed {
    /// The rule sets that are in play for the whole of this game.
    pub fn rule_sets(&self) -> RuleSets {
        let is_in_play = |rule_set: &RuleSet| match rule_set.in_play {
            InPlay::Faction(faction, _) | InPlay::CardsOf(faction) => self.factions.contains(faction),
            InPlay::Deck(sets) => sets.iter().any(|set| self.decks.contains(*set)),
            InPlay::Module(module) => self.modules.contains(module),
        };
        RuleSets((0..).zip(RULE_SETS).filter(|(_, rule_set)| is_in_play(rule_set)).map(|(index, _)| 1 << index).sum())
    }
}

impl Table {
    fn cards_of(&self, wanted: impl Fn(&InPlay) -> bool) -> Cards {
        let in_play = RULE_SETS.iter().zip(CARDS_OF_RULE_SETS).enumerate().filter(|(index, (rule_set, cards))| {
            !cards.is_empty() && self.rule_sets.0 >> index & 1 == 1 && wanted(&rule_set.in_play)
        });
        in_play.map(|(_, (_, cards))| cards).fold(Cards::NONE, Cards::plus)
    }

    /// Every treachery card, wherever it is.
    pub fn cards_in_the_game(&self) -> Cards {
        self.starting_deck().plus(self.cards_of(|in_play| matches!(in_play, InPlay::CardsOf(_))))
    }

    /// The treachery deck as it is first shuffled.
    pub fn starting_deck(&self) -> Cards {
        let mut cards = self.cards_of(|in_play| !matches!(in_play, InPlay::CardsOf(_)));
        amend::deck(self, &mut cards);
        cards
    }
}
