//! The Ixians: their sheet, and the steps of their advantages.

mod abilities;
pub(crate) mod ally_card;
pub(crate) mod draft;
mod forces;
pub(crate) mod replacement;
pub(crate) mod row;
pub(crate) mod stronghold;
mod stronghold_clauses;
pub(crate) mod technology;
pub(crate) mod types;
pub(crate) mod voyage;

use types::{IxiansNotes, IxiansStep};

use crate::prelude::*;

const IXIANS: Faction = Faction::Ixians;

const SHEET: Sheet = Sheet {
    garrison: Some((Territory::HiddenMobileStronghold, Forces::new(3, 3))),
    elites: Some((7, Rule::IxiansSetup)),
    elites_are_starred: false,
    elite_price: Some((Spice(3), Rule::IxiansRevivalEmperor)),
    deck: CardSet::IxTleilaxu,
    revival_rule: Rule::IxiansRevival,
    ..Sheet::common(10, 1, Rule::IxiansSetup, Rule::IxiansLeaders)
};

pub(super) const RULES: RuleSet =
    RuleSet { in_play: InPlay::Faction(IXIANS, SHEET), cards: &[], abilities: abilities::ABILITIES, attach };

fn attach(hooks: &mut Hooks) {
    hooks.secrets.view_rules.add(|sight, rules| {
        let rule = if sight.table.phase.is_setup() { Rule::IxiansDraft } else { Rule::IxiansBiddingLook };
        rules.add_for_faction(IXIANS, &[(!sight.table.ixians.choices.is_empty(), "card-choices", rule)]);
    });
    hooks.secrets.scramble.add(change_the_choices);
    hooks.secrets.census.add(|table, census| {
        let IxiansNotes { choices, draft, .. } = &table.ixians;
        let (choices, drafted): (Cards, Cards) =
            (choices.iter().copied().collect(), draft.iter().map(|it| it.1).collect());
        ensure!(draft.is_empty() || drafted == choices, "cards", "the draft is not the cards that the Ixians see");
        census.cards = census.cards.plus(choices);
        Ok(())
    });
    hooks.refuse.clauses.add(30, |table, _, action, refusal| {
        let is_ill_timed_voyage =
            matches!(action, Action::SpecialKarama(SpecialKarama::Route { .. })) && refusal.names(Rule::GameOutOfTurn);
        (refusal.also_if(action.verb() == Verb::JuiceOfSapho && has_unresolved_business(table), Rule::IxiansSapho))
            .also_if(is_ill_timed_voyage, Rule::IxiansSpecialKarama)
    });

    draft::attach(hooks);
    row::attach(hooks);
    technology::attach(hooks);
    ally_card::attach(hooks);
    forces::attach(hooks);
    replacement::attach(hooks);
    stronghold::attach(hooks);
    stronghold_clauses::attach(hooks);
    voyage::attach(hooks);
}

/// The view's `factions.FACTION.card-choices`, for its owner.
pub(crate) fn card_choices(table: &Table, faction: Faction) -> Vec<Card> {
    if faction == IXIANS { table.ixians.choices.clone() } else { Vec::new() }
}

/// In a twin, exchanges one of the cards that the Ixians are choosing from for one of the deck.
fn change_the_choices(twin: &mut Twin) {
    let (deck, choices) = (twin.table.decks.treachery, &twin.real.ixians.choices);
    if choices.is_empty() || !twin.changes_sealed_secrets || twin.own.contains(IXIANS) {
        return;
    }
    let index = twin.below(choices.len());
    let Some((old, new)) = choices.get(index).copied().zip(deck.iter().nth(twin.below(deck.len()))) else { return };
    twin.table.decks.treachery = deck.without(new).with(old);
    twin.table.ixians.choices[index] = new;
    if let Some((_, drafted)) = twin.table.ixians.draft.iter_mut().find(|(_, card)| *card == old) {
        *drafted = new;
    }
}

/// Whether an advantage of theirs that Juice of Sapho must wait for is under way.
fn has_unresolved_business(table: &Table) -> bool {
    table.steps.iter().any(|step| {
        matches!(step, Step::Karama(KaramaStep::Needed(Ability::IxianMovement, _)))
            || (matches!(step, Step::Ixians(_)) && table.phase != Phase::Battle)
    })
}

impl StepRules for IxiansStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        match self {
            Self::KeepCard => PromptName::KeepCard.of(IXIANS),
            Self::PlaceStronghold => PromptName::PlaceStronghold.of(IXIANS),
            Self::MoveStronghold if stronghold::crew(table).is_some() => PromptName::MoveStronghold.of(IXIANS),
            Self::PutBack if !table.ixians.choices.is_empty() => PromptName::PutBack.of(IXIANS),
            Self::Technology if technology::is_at_hand(table) => PromptName::Technology.of(IXIANS),
            Self::AllyCard(ally, _) => PromptName::ReplaceCard.of(ally),
            Self::LostCyborgs(_) if replacement::suboids_left(table) > 0 => PromptName::ReplaceCyborgs.of(IXIANS),
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Draft => draft::draw(table),
            Self::MoveStronghold => voyage::stay(table),
            Self::Voyage => voyage::make(table)?,
            Self::BeforeTheDeal => row::ask_to_look(table),
            Self::Look => row::look(table),
            Self::Technology => technology::go_unused(table),
            Self::Swap(card) => technology::swap(table, card)?,
            Self::ReplaceCard(ally, card) => ally_card::replace(table, ally, card)?,
            Self::LostCyborgs(_) if replacement::suboids_left(table) == 0 => {
                table.apply(Rule::IxiansSuboidsReplaceLimits)
            }
            Self::ReplaceCyborgs(count) => replacement::exchange(table, count)?,
            Self::AllyCard(..) | Self::LostCyborgs(_) => table.apply(Rule::GameOptionalAdvantages),
            Self::KeepCard | Self::PlaceStronghold | Self::PutBack | Self::Cyborgs => {}
        }
        Some(())
    }

    fn declared_by(self, _: &Table) -> Set<Faction> {
        match self {
            Self::Swap(_) => Set::of(IXIANS),
            Self::ReplaceCard(ally, _) => Set::of(ally),
            _ => Set::EMPTY,
        }
    }

    fn require_possible(self, table: &Table) -> Checked {
        match self {
            Self::Swap(card) => table.require_card(IXIANS, card, Rule::IxiansTechnology),
            Self::ReplaceCard(ally, card) => table.require_card(ally, card, Rule::IxiansAllyReplaceCard),
            _ => Ok(()),
        }
    }

    fn cancelled(self, table: &mut Table) {
        match self {
            Self::Voyage => {
                voyage::call_off(table);
                table.seats[IXIANS].turn.denied.insert(Ability::IxianStronghold);
            }
            Self::Swap(_) => table.ixians.technology_used = true,
            Self::ReplaceCyborgs(_) => table.seats[IXIANS].turn.denied.insert(Ability::IxianSuboids),
            Self::Cyborgs => table.cancel_in_battle(Ability::IxianCyborgs),
            _ => {}
        }
    }
}
