//! Tests of the standing checks that need whole games, which only the bots can supply.

use dune_engine::{Action, Audience, Draw, Faction, Game, Happening, Mode, PaymentPurpose, Rule, Set, Verb, Viewer};

use super::{BotGame, GameInput, Lineup};
use crate::run::checks::{Check, GameUnderTest, apply, planted_faults::*, sight};

#[test]
fn a_plan_whose_weapon_was_not_on_offer_is_found() {
    let BotGame { start, inputs } = BotGame::play(&Lineup::new(Some(6), Some(Mode::Basic)), 1, 1).unwrap();
    let mut game = Game::new(&start).unwrap();
    for input in inputs {
        if let GameInput::Act(faction, action @ Action::Plan(plan)) = &input
            && plan.weapon.is_some()
        {
            let violation = apply(&mut OffersNoWeapon::wrap(game.clone()), *faction, action).unwrap_err();
            assert_eq!((violation.check, violation.field.as_str()), (Check::Options, "options.plan"));
            return assert_eq!(apply(&mut game, *faction, action), Ok(Ok(())));
        }
        input.on(&mut game).unwrap();
    }
    panic!("no bot played a weapon");
}

macro_rules! field {
    ($field:ident) => {
        |shown, own, faction| {
            shown.factions.get_mut(&faction).unwrap().$field = own.factions[&faction].$field.clone();
        }
    };
}

/// Checks that the secrecy check's twin game changes every kind of secret. If it left one unchanged, a view that gave
/// that secret away would pass the check.
#[test]
fn each_secret_is_found_in_a_view_that_shows_it() {
    let plans: Show = |shown, own, faction| {
        if let Some((shown, own)) = shown.battle.as_mut().zip(own.battle.as_ref()) {
            shown.plans.extend(own.plans.get(&faction).map(|plan| (faction, plan.clone())));
        }
    };
    let mut secrets: Vec<(&str, Verb, Show)> = vec![
        (".hand", Verb::Pass, field!(hand)),
        (".spice", Verb::Pass, field!(spice)),
        (".traitors", Verb::Pass, field!(traitors)),
        (".traitor-choices", Verb::KeepTraitor, field!(traitor_choices)),
        (".prediction", Verb::Predict, field!(prediction)),
        (".storm-dial", Verb::Dial, field!(storm_dial)),
        (".sealed-bid", Verb::Bid, field!(sealed_bid)),
        (".no-field.value", Verb::Ship, field!(no_field)),
        ("battle.plans.", Verb::Plan, plans),
        (".card-choices", Verb::Place, field!(card_choices)),
        (".face-dancers", Verb::Pass, field!(face_dancers)),
        (".revival-offer", Verb::OfferRevival, field!(revival_offer)),
    ];
    let lineup = Lineup::new(Some(6), Some(Mode::Advanced));
    for number in 1..=40 {
        let BotGame { start, inputs } = BotGame::play(&lineup, 1, number).unwrap();
        let mut game = ShowsASecret::wrap(Game::new(&start).unwrap());
        for input in inputs {
            input.on(game.game_mut()).unwrap();
            let GameInput::Act(_, action) = input else { continue };
            secrets.retain(|(field, verb, show)| {
                SHOWN.set(Some(*show));
                let violation = (*verb == action.verb()).then(|| sight(&game, Viewer::Public).err()).flatten();
                !violation.is_some_and(|violation| {
                    violation.field.contains(field) && violation.viewer == Some(Viewer::Public)
                })
            });
        }
        if secrets.is_empty() {
            return;
        }
    }
    panic!("never found: {:?}", secrets.iter().map(|(field, ..)| field).collect::<Vec<_>>());
}

/// Makes the events that match a pattern heard by this audience.
macro_rules! heard_by {
    ($audience:expr, $what:pat $(if $guard:expr)?) => {
        (stringify!($what $(if $guard)?), |what| matches!(what, $what $(if $guard)?).then_some($audience))
    };
}

#[test]
fn each_kind_of_event_is_found_when_it_has_the_wrong_audience() {
    use Happening::{Acted, Applied, Discarded, Drew, Foresaw, Paid};
    const ALL: Audience = Audience::Public;
    let mut faults: Vec<(&str, Misdirect)> = vec![
        heard_by!(ALL, Acted { verb: Verb::Predict, .. }),
        heard_by!(ALL, Acted { verb: Verb::KeepTraitor, .. }),
        heard_by!(ALL, Acted { verb: Verb::Dial, .. }),
        heard_by!(ALL, Acted { verb: Verb::Plan, .. }),
        heard_by!(ALL, Drew { draw: Draw::Treachery(_), .. }),
        heard_by!(ALL, Drew { draw: Draw::Storm(_), .. }),
        heard_by!(ALL, Acted { verb: Verb::KeepCard, .. }),
        heard_by!(ALL, Acted { verb: Verb::ExchangeFaceDancer, .. }),
        heard_by!(ALL, Acted { verb: Verb::OfferRevival, .. }),
        heard_by!(ALL, Drew { draw: Draw::Draft(..), .. }),
        heard_by!(ALL, Drew { draw: Draw::FaceDancer(_), .. }),
        heard_by!(ALL, Drew { draw: Draw::Row(_), .. }),
        heard_by!(ALL, Paid(payment) if payment.purpose == PaymentPurpose::Levy),
        heard_by!(ALL, Foresaw { .. }),
        heard_by!(ALL, Applied(Rule::BattleTraitorCall)),
        heard_by!(ALL, Paid(payment) if payment.purpose == PaymentPurpose::Charity),
        heard_by!(Audience::Only(Set::default()), Acted { verb: Verb::Pass, .. }),
        heard_by!(Audience::Only(Set::default()), Paid(_)),
        heard_by!(Audience::Only(Set::default()), Discarded { .. }),
        heard_by!(Audience::Only(Faction::ALL.iter().copied().collect()), Applied(_)),
    ];
    let lineup = Lineup::new(Some(6), Some(Mode::Advanced));
    for number in 1..=40 {
        let BotGame { start, inputs } = BotGame::play(&lineup, 1, number).unwrap();
        let mut game = Game::new(&start).unwrap();
        for input in inputs {
            if let GameInput::Act(faction, action) = &input {
                faults.retain(|(_, misdirect)| {
                    MISDIRECTED.set(Some(*misdirect));
                    let checked = apply(&mut MisdirectsEvents::wrap(game.clone()), *faction, action);
                    !checked.is_err_and(|violation| violation.check == Check::Hearers)
                });
            }
            input.on(&mut game).unwrap();
            game.take_events();
        }
        if faults.is_empty() {
            return;
        }
    }
    panic!("never found: {:?}", faults.iter().map(|(pattern, _)| pattern).collect::<Vec<_>>());
}

#[test]
fn bots_use_every_power_of_the_ixians_and_the_tleilaxu() {
    use Verb::*;
    let mut unused = vec![
        MoveStronghold,
        Thumper,
        Harvester,
        Technology,
        ReplaceCard,
        ReplaceCyborgs,
        TakeToken,
        FaceDance,
        ExchangeFaceDancer,
        Amal,
        RaiseLimit,
        OfferRevival,
    ];
    let lineup = Lineup::new(Some(5), Some(Mode::Advanced)).seating(&[Faction::Ixians, Faction::Tleilaxu]).unwrap();
    for number in 1..=200 {
        for input in BotGame::play(&lineup, 1, number).unwrap().inputs {
            unused.retain(|verb| !matches!(&input, GameInput::Act(_, action) if action.verb() == *verb));
        }
        if unused.is_empty() {
            return;
        }
    }
    panic!("never used: {unused:?}");
}
