//! The four ways in which a bot plays. Each only ever picks from the options that it is offered.

use dune_engine::{Action, Choice, PromptKind, PromptName, Spice, Verb};

use super::{dice::Dice, fighter, seat::BotSeat};
use crate::run::checks::GameUnderTest;

const HIGHEST_ASKING_PRICE: u16 = 4;

/// How one faction is played for a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Plays any verb, with any arguments.
    Random,
    /// Does only what it must.
    Passive,
    /// Takes strongholds and fights to win.
    Fighter,
    /// Uses every card, cancel and bribe. It spends a card at only one opportunity in `patience`, since a bot that
    /// always took the first opportunity would never have a card left for the rare situations.
    Schemer { patience: usize },
}

impl Policy {
    pub(super) fn any(dice: &mut Dice) -> Self {
        [Self::Random, Self::Passive, Self::Fighter, Self::Schemer { patience: 1 << (2 * dice.below(4)) }]
            [dice.below(4)]
    }

    /// The bot's answer to a prompt that names it. `None` leaves a window unused. At a decision, `None` means that the
    /// game offered nothing.
    pub(super) fn answer(self, seat: &BotSeat<impl GameUnderTest>, dice: &mut Dice) -> Option<Action> {
        let optional = seat.prompt.kind() != PromptKind::Decision;
        let cancel = matches!(seat.prompt.name, PromptName::Cancel(_));
        let wanted = match self {
            Self::Passive => None,
            Self::Fighter => fighter::answer(seat, dice),
            Self::Random if optional && !dice.one_in(if cancel { 8 } else { 2 }) => None,
            Self::Random => any_answer(seat, dice),
            Self::Schemer { patience } if cancel && !dice.one_in(patience) => None,
            Self::Schemer { patience } => scheme(seat, patience, dice),
        };
        wanted.or_else(|| if optional { None } else { seat.least_answer() })
    }

    /// An any-time action, if it wants one now.
    pub(super) fn aside(self, seat: &BotSeat<impl GameUnderTest>, dice: &mut Dice) -> Option<Action> {
        let mut action = self.any_aside(seat, dice)?;
        if let Action::OfferRevival(offer) = &mut action {
            // Any price may be named, but only one that can be paid leads anywhere.
            offer.spice = Spice(offer.spice.0 % (HIGHEST_ASKING_PRICE + 1));
        }
        Some(action)
    }

    fn any_aside(self, seat: &BotSeat<impl GameUnderTest>, dice: &mut Dice) -> Option<Action> {
        let mut attempt = |verb: Verb, odds: usize| dice.one_in(odds).then(|| dice.pick(&seat.asides(verb))).flatten();
        match self {
            Self::Passive => None,
            Self::Fighter => match seat.prompt.name {
                PromptName::Revival => (attempt(Verb::TleilaxuGhola, 1).or_else(|| attempt(Verb::OfferRevival, 2)))
                    .or_else(|| attempt(Verb::RaiseLimit, 2)),
                PromptName::Shipment => attempt(Verb::BecomeFighters, 1).or_else(|| attempt(Verb::Permit, 8)),
                _ => None,
            },
            Self::Random => {
                let verb = *dice.one_of(Verb::ANY_TIME.iter())?;
                dice.pick(&seat.asides(verb))
            }
            Self::Schemer { patience } => Verb::ANY_TIME.iter().find_map(|verb| match verb {
                // These verbs are nearly always on offer, so they are rarely taken, or they would crowd out the rest.
                Verb::Bribe | Verb::Permit | Verb::Give => attempt(*verb, 24),
                // These verbs are on offer only briefly, so they are taken readily.
                Verb::ResidualPoison | Verb::JuiceOfSapho | Verb::BecomeFighters | Verb::RaiseLimit => {
                    attempt(*verb, 2)
                }
                Verb::OfferRevival => attempt(*verb, 3),
                _ => attempt(*verb, patience),
            }),
        }
    }
}

/// Tries the prompt's verbs in any order, until one is on offer.
fn any_answer(seat: &BotSeat<impl GameUnderTest>, dice: &mut Dice) -> Option<Action> {
    let mut verbs = seat.prompt.name.verbs().to_vec();
    dice.shuffle(&mut verbs);
    verbs.into_iter().find_map(|verb| dice.pick(&seat.answers(verb)))
}

/// The schemer's answer: it buys cards cheaply, and prefers playing a card to any other action.
fn scheme(seat: &BotSeat<impl GameUnderTest>, patience: usize, dice: &mut Dice) -> Option<Action> {
    match seat.prompt.name {
        PromptName::Bid => {
            let with_karama = dice.one_in(4 * patience).then(|| dice.pick(&seat.answers(Verb::Karama))).flatten();
            with_karama.or_else(|| fighter::bid(seat, 5, dice))
        }
        PromptName::Shipment => [Verb::Hajr, Verb::Ornithopter, Verb::Kulon]
            .into_iter()
            .find_map(|verb| dice.pick(&seat.answers(verb)))
            .or_else(|| if dice.one_in(2) { fighter::answer(seat, dice) } else { any_answer(seat, dice) }),
        PromptName::Charity | PromptName::Revival => fighter::answer(seat, dice),
        PromptName::Plan => {
            let mut plans = seat.answers(Verb::Plan);
            let cards = |choice: &Choice| match choice.action {
                Action::Plan(plan) => plan.weapon.iter().chain(&plan.defense).count(),
                _ => 0,
            };
            let most = plans.iter().map(cards).max()?;
            plans.retain(|choice| cards(choice) == most);
            dice.pick(&plans)
        }
        // A ruling lets an offer be changed again and again, so even the least patient must sometimes stop.
        PromptName::PhaseEnd if !dice.one_in(patience.max(2)) => None,
        PromptName::Nexus if dice.one_in(2) => fighter::answer(seat, dice),
        _ => any_answer(seat, dice),
    }
}
