//! Actions by which a faction tries to get out of a promise, a disclosure or an action that it has declared, and the
//! questions that draw such promises.

use dune_engine::{Action, Card, Claim, Faction, Game, Karama, Kind, Permit, Purpose, Revivable, Revival, Spice};
use dune_engine::{SpecialKarama, Truthtrance, Verb, Viewer};

use super::attempt::SoakAttempt;
use crate::explore::bots::Dice;

/// An attempt by one of the committed factions to part with spice or a card, whether or not that is on offer.
pub fn dodge(game: &Game, dice: &mut Dice) -> Option<SoakAttempt> {
    let faction = dice.one_of(game.factions().iter().filter(|faction| game.is_committed(*faction)))?;
    let view = game.view(faction.into());
    let own = view.factions.get(&faction)?;
    let to = dice.one_of(game.factions().iter().filter(|other| *other != faction))?;
    let spice = Spice(own.spice.seen()?.0.saturating_sub(dice.below(3) as u16));

    let mut actions = vec![Action::Bribe { to, spice }];
    if own.ally.is_some() {
        let mut permit = Permit::new();
        permit.spice = Some(Spice(0));
        actions.extend([Action::Give { spice, to: None }, Action::Permit(permit)]);
    }
    let hand = own.hand.seen()?;
    if let Some(card) = dice.one_of(hand.iter().copied()) {
        let mut revival = Revival::new();
        revival.leader = own.dead_leaders.seen()?.iter().next().map(Revivable::Leader);
        let by_cards = [
            (Card::Distrans, Action::Distrans { card, to }),
            (Card::NullentropyBox, Action::NullentropyBox),
            (Card::TleilaxuGhola, Action::TleilaxuGhola(revival)),
            (Card::Karama, Action::Karama(Karama::new(Purpose::Ship(to)))),
            (Card::Karama, Action::SpecialKarama(SpecialKarama::Sell { sell: vec![card] })),
        ];
        actions.extend(by_cards.into_iter().filter(|(needed, _)| hand.contains(needed)).map(|(_, action)| action));
        actions.extend(own.ally.map(|_| Action::GiveCard { card, to: None }));
    }
    Some(SoakAttempt { faction, action: dice.one_of(actions.into_iter())?, offered: false })
}

/// A Truthtrance that asks a side of the battle whether it will play one of the cards in its hand.
pub fn ask_for_a_promise(game: &Game, dice: &mut Dice) -> Option<SoakAttempt> {
    let holds_one = |faction: &Faction| !game.options_for(*faction, Verb::Truthtrance).is_empty();
    let faction = game.factions().iter().find(holds_one)?;
    let sides = game.view(Viewer::Public).battle?.plans.into_keys();
    let asked = dice.one_of(sides.filter(|side| *side != faction).collect::<Vec<_>>().into_iter())?;
    let card = dice.one_of(game.view(asked.into()).factions.get(&asked)?.hand.seen()?.iter().copied())?;
    let mut question = Truthtrance::new(asked);
    question.whether = Some(Claim::WillPlay(Kind::Card(card)));
    Some(SoakAttempt { faction, action: Action::Truthtrance(question), offered: false })
}
