//! Actions that the game did not offer. Most are illegal; one that is accepted becomes part of the game, and takes
//! play where the options alone would not.

use dune_engine::{
    Action, Card, Claim, Commander, Destination, Faction, Fight, Forces, Kind, Leader, Location, Origin,
};
use dune_engine::{Place, Prompt, PromptKind, Revivable, Set, Spice, Stance, Strength, Territory, Trip};
use dune_engine::{SpecialKarama, TechToken, Voyage};

use super::attempt::SoakAttempt;
use crate::explore::bots::{Dice, GameInput};
use crate::explore::scripting::record::RecordedInput;

/// An earlier action of the game, again, and perhaps by another faction.
pub fn repeated(steps: &[RecordedInput], prompt: Prompt, seated: Set<Faction>, dice: &mut Dice) -> Option<SoakAttempt> {
    let from = dice.below(steps.len());
    let (actor, action) = steps[from..].iter().find_map(|step| match &step.input {
        GameInput::Act(faction, action) => Some((*faction, action.clone())),
        GameInput::LetPass => None,
    })?;
    let faction = if dice.one_in(2) { actor } else { dice.one_of(seated.iter())? };
    // A scenario lets a window go by before an action that the window does not take, so it could not reproduce a fault
    // that such an action found here. The probe is tried instead.
    let stays = prompt.kind() == PromptKind::Decision || action.is_any_time() || prompt.takes(faction, &action);
    Some(if stays { SoakAttempt { faction, action, offered: false } } else { SoakAttempt::probe(faction) })
}

/// An offered action with one argument changed.
pub fn altered(faction: Faction, action: &Action, seated: Set<Faction>, dice: &mut Dice) -> Option<SoakAttempt> {
    let mut action = action.clone();
    match (&mut action, dice.below(5)) {
        (Action::Dial(number) | Action::WeatherControl(number) | Action::Undialed(number), _) => *number = count(dice),
        (Action::Bid(bid), 0 | 1) => bid.spice = spice(dice),
        (Action::Bid(bid), 2) => bid.karama ^= true,
        (Action::Bid(bid), _) => bid.ally = Some(spice(dice)),
        (Action::Ship(ship), 0) => ship.forces = forces(dice),
        (Action::Ship(ship), 1) => ship.to = Destination::Map(location(dice)?),
        (Action::Ship(ship), 2) => ship.ally = Some(spice(dice)),
        (Action::Ship(ship), 3) => ship.no_field = Some(count(dice)),
        (Action::Ship(ship), _) => ship.to = Destination::Reserves,
        (Action::Move(group), 0) => group.forces = forces(dice),
        (Action::Move(group), 1) => group.to = location(dice)?,
        (Action::Move(group), 2) => group.stance = any(Stance::ALL, dice),
        (Action::Move(group), 3) => group.no_field ^= true,
        (Action::Move(group), _) => {
            let Origin::One(from) = group.from else { return None };
            let sectors = from.territory().places().iter().filter(|_| !dice.one_in(3));
            group.from = Origin::Several(sectors.map(|place| (place.into(), Forces::new(1, 0))).collect());
            group.forces = Forces::default();
        }
        (Action::Ride(ride), _) => ride.to = location(dice)?,
        (Action::Accompany(place), _) => *place = location(dice)?,
        (Action::Revive(revival) | Action::TleilaxuGhola(revival), 0 | 1) => {
            revival.leader = Some(Revivable::Leader(leader(faction, dice)?));
        }
        (Action::Revive(revival) | Action::TleilaxuGhola(revival), _) => revival.forces = forces(dice),
        (Action::Plan(plan), 0) => plan.dial = Strength::from_halves(count(dice).into()),
        (Action::Plan(plan), 1) => plan.ally = Spice(dice.below(usize::from(plan.spice.0) + 2) as u16),
        (Action::Plan(plan), 2) => (plan.weapon, plan.defense) = (plan.defense, plan.weapon),
        (Action::Plan(plan), 3) => plan.weapon = any(Card::ALL, dice),
        (Action::Plan(plan), _) => plan.leader = leader(faction, dice).map(Commander::Leader),
        (Action::Place(groups) | Action::TakeLosses(groups), _) => *groups.values_mut().next()? = forces(dice),
        (Action::Discard(cards) | Action::Sell(cards) | Action::ReturnCards(cards), _) => {
            cards.push(cards.first().copied().or(any(Card::ALL, dice))?);
        }
        (Action::Bribe { spice: amount, .. } | Action::Give { spice: amount, .. }, 0..3) => *amount = spice(dice),
        (&mut Action::Fight { territory, against }, 0..3) => {
            action = Fight::new(Location::Place(dice.one_of(territory.places().iter())?), against).into();
        }
        (&mut Action::TripToGamont { faction, from }, way) => {
            let mut trip = Trip::new(faction, from);
            (trip.forces, trip.no_field) = match way {
                0 => (Forces::new(1, 0), false),
                1 => (Forces::new(0, 1), false),
                2 => (Forces::default(), true),
                _ => (forces(dice), dice.one_in(2)),
            };
            action = trip.into();
        }
        (Action::Baliset { territory, .. }, _) => *territory = any(Territory::ALL, dice)?,
        (Action::Bribe { to, .. } | Action::Ally(to) | Action::Fight { against: to, .. }, _) => {
            *to = dice.one_of(seated.iter())?;
        }
        (Action::KeepCard(card) | Action::Technology(card), _) => *card = any(Card::ALL, dice)?,
        (Action::PutBack(put_back), _) => put_back.card = any(Card::ALL, dice)?,
        (Action::PlaceStronghold(place), _) => *place = location(dice)?,
        (Action::MoveStronghold(voyage), 0) => voyage.take_spice = Some(false),
        (
            Action::MoveStronghold(Voyage { route, .. }) | Action::SpecialKarama(SpecialKarama::Route { route, .. }),
            _,
        ) => {
            let beside = route.last()?.places().iter().next()?.neighbours();
            route.push(if dice.one_in(4) { location(dice)? } else { dice.one_of(beside.iter())?.into() });
        }
        (Action::ReplaceCyborgs(number), _) => *number = count(dice),
        (Action::TakeToken(token), _) => *token = any(TechToken::ALL, dice)?,
        (Action::FaceDance(dance), 0 | 1) => dance.forces = forces(dice),
        (Action::FaceDance(dance), 2) => dance.to = None,
        (Action::FaceDance(dance), _) => dance.to = location(dice),
        (Action::ExchangeFaceDancer(card), _) => *card = any(Leader::ALL, dice)?,
        (Action::RaiseLimit(whose), _) => *whose = dice.one_of(seated.iter())?,
        (Action::OfferRevival(offer), 0) => offer.spice = spice(dice),
        (Action::OfferRevival(offer), _) => {
            offer.leader = Revivable::Leader(leader(dice.one_of(seated.iter())?, dice)?)
        }
        (Action::Permit(permit), 0 | 1) => permit.no_field = Some(count(dice)),
        (Action::Permit(permit), _) => permit.worm_protection = Some(dice.one_in(2)),
        (Action::Truthtrance(question), _) => (question.whether, question.text) = (claim(question.ask, dice), None),
        _ => return None,
    }
    Some(SoakAttempt { faction, action, offered: false })
}

fn any<T: Copy>(things: &[T], dice: &mut Dice) -> Option<T> {
    dice.one_of(things.iter().copied())
}

/// Mostly a small number, and sometimes the largest.
fn count(dice: &mut Dice) -> u8 {
    if dice.one_in(8) { u8::MAX } else { dice.below(7) as u8 }
}

fn spice(dice: &mut Dice) -> Spice {
    Spice(if dice.one_in(8) { u16::MAX } else { dice.below(7) as u16 })
}

fn forces(dice: &mut Dice) -> Forces {
    let mut forces = Forces::new(count(dice), if dice.one_in(3) { count(dice) } else { 0 });
    forces.advisors = if dice.one_in(6) { count(dice) } else { 0 };
    forces
}

fn location(dice: &mut Dice) -> Option<Location> {
    let place = dice.one_of((Place::ALL | Territory::HiddenMobileStronghold.places()).iter())?;
    Some(if dice.one_in(4) { Location::Territory(place.territory()) } else { place.into() })
}

fn leader(faction: Faction, dice: &mut Dice) -> Option<Leader> {
    dice.one_of(Leader::ALL.iter().copied().filter(|leader| leader.faction() == faction))
}

fn claim(asked: Faction, dice: &mut Dice) -> Option<Claim> {
    Some(match dice.below(10) {
        0 => Claim::Traitor(any(Leader::ALL, dice)?),
        1 => Claim::Holds(any(Kind::GENERAL, dice)?),
        2 => Claim::SpiceAtLeast(spice(dice)),
        3 => Claim::All(vec![claim(asked, dice)?, Claim::Not(Box::new(Claim::Holds(Kind::Card(Card::Karama))))]),
        4 => Claim::Any(vec![claim(asked, dice)?, Claim::Traitor(leader(asked, dice)?)]),
        5 | 6 => Claim::WillPlay(any(Kind::GENERAL, dice)?),
        7 => Claim::WillClaimCharity(dice.one_in(2)),
        8 => Claim::FaceDancer(any(Leader::ALL, dice)?),
        _ => Claim::WillShipTo(any(Territory::ALL, dice)?),
    })
}
