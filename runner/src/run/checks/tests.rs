use dune_engine::{
    Answer, Card, Claim, Destination, Forces, Game, Mode, PromptKind, PromptName, Ruling, Ship, Spice, Start,
    Territory, Truthtrance,
};

use super::{planted_faults::*, *};

/// Plays the least that can be played for one turn, with a refused bribe at each decision, under every check.
/// The rival holds a Karama and the Atreides do not.
fn one_turn<G: GameUnderTest>() -> Result<(), Violation> {
    let mut start = Start::new(Mode::Advanced, &[Faction::Atreides, RIVAL]);
    start.deal.hands.insert(RIVAL, vec![Some(Card::Karama)]);
    start.turns = 1;
    let mut game = G::wrap(Game::new(&start).unwrap());
    while let Some(prompt) = game.prompt() {
        let Some(faction) = prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision) else {
            game.let_pass().unwrap();
            continue;
        };
        let action = least_answer(&game, prompt, faction).unwrap();
        apply(&mut game, faction, &Action::Bribe { to: faction, spice: Spice(1) })?.unwrap_err();
        apply(&mut game, faction, &action)?.unwrap();
    }
    Ok(())
}

#[track_caller]
fn violates<G: GameUnderTest>(check: Check, field: &str) -> Violation {
    let violation = one_turn::<G>().expect_err("the planted fault is found");
    assert_eq!(violation.check, check, "{violation}");
    assert!(violation.field.starts_with(field), "{violation}");
    violation
}

#[test]
fn the_engine_passes() {
    assert_eq!(one_turn::<Game>(), Ok(()));
}

#[test]
fn options_that_are_too_few_or_too_many_are_found() {
    fn bribe<G: GameUnderTest>() -> Result<Result<(), Refusal>, Violation> {
        let mut game = Game::new(&Start::new(Mode::Basic, &[Faction::Atreides, RIVAL])).unwrap();
        game.apply(Faction::Atreides, &game.options(Faction::Atreides)[0].action).unwrap();
        apply(&mut G::wrap(game), Faction::Atreides, &Action::Bribe { to: RIVAL, spice: Spice(1) })
    }
    assert_eq!(bribe::<Game>(), Ok(Ok(())));
    let faults = [
        (bribe::<OffersNoBribe>(), "not on offer"),
        (bribe::<OffersAFortune>(), "is refused"),
        (bribe::<OffersAnEmptyRange>(), "do not run up to"),
        (bribe::<ListsMoreThanItOffers>(), "does not list"),
    ];
    for (violation, words) in faults {
        let violation = violation.unwrap_err();
        assert!(violation.check == Check::Options && violation.detail.contains(words), "{violation}");
    }
}

/// The Emperor makes a commitment at his shipment turn, and then bribes away all his spice. The ruling allows that.
fn bribe_after<G: GameUnderTest>(commitment: &[(Faction, Action)]) -> Result<Result<(), Refusal>, Violation> {
    let mut start = Start::new(Mode::Advanced, &[Faction::Emperor, Faction::Guild]);
    start.deal.hands.insert(Faction::Guild, vec![Some(Card::Truthtrance)]);
    start.rulings.push(Ruling::BreakingACommitmentLapses);
    let mut game = G::wrap(Game::new(&start).unwrap());
    while let Some(prompt) = game.prompt().filter(|it| !it.takes(Faction::Emperor, &Action::Hajr)) {
        match prompt.factions.iter().next().filter(|_| prompt.kind() == PromptKind::Decision) {
            Some(faction) => {
                let action = least_answer(&game, prompt, faction).unwrap();
                act(&mut game, faction, &action).unwrap();
            }
            None => game.let_pass().unwrap(),
        }
    }
    for (faction, action) in commitment {
        apply(&mut game, *faction, action)?.unwrap();
    }
    apply(&mut game, Faction::Emperor, &Action::Bribe { to: Faction::Guild, spice: Spice(10) })
}

#[test]
fn a_commitment_that_its_maker_breaks_is_found() {
    let mut ship = Ship::new(Destination::Map(dune_engine::Location::Territory(Territory::Carthag)));
    ship.forces = Forces::new(1, 0);
    let mut question = Truthtrance::new(Faction::Emperor);
    question.whether = Some(Claim::WillShipTo(Territory::Carthag));
    let declared = vec![(Faction::Emperor, Action::Ship(ship))];
    let promised =
        vec![(Faction::Guild, Action::Truthtrance(question)), (Faction::Emperor, Action::Answer(Answer::Yes))];
    for (commitment, words) in [(declared, "dropped"), (promised, "card.truthtrance.binding")] {
        assert_eq!(bribe_after::<Game>(&commitment), Ok(Ok(())));
        let violation = bribe_after::<ClaimsToBind>(&commitment).unwrap_err();
        assert!(violation.check == Check::Commitments && violation.detail.contains(words), "{violation}");
    }
}

#[test]
fn a_missing_card_is_found() {
    violates::<LosesACard>(Check::Pieces, "cards");
}

#[test]
fn state_that_a_save_leaves_out_is_named() {
    let violation = violates::<ForgetsOnSave>(Check::Save, "count");
    assert_eq!(violation.detail, "1 when saved, but 0 when restored");
}

#[test]
fn a_save_that_cannot_be_read_is_found() {
    violates::<CannotRestore>(Check::Save, "save");
}

#[test]
fn a_restored_game_that_looks_the_same_but_plays_otherwise_is_found() {
    let violation = violates::<HurriesWhenRestored>(Check::Save, "");
    assert!(violation.detail.contains("one step after restoring"), "{violation}");
}

#[test]
fn a_refusal_that_leaves_a_mark_is_found() {
    let violation = violates::<CountsRefusals>(Check::Refusal, "count");
    assert_eq!(violation.detail, "0 before the refusal, but 1 after it");
}

#[test]
fn a_stale_answer_that_is_accepted_is_found() {
    violates::<IgnoresPromptIds>(Check::Refusal, "prompt");
}

#[test]
fn options_that_depend_on_a_rivals_hand_are_found() {
    let violation = violates::<OptionsTell>(Check::Secrecy, "options.");
    assert_eq!(violation.viewer, Some(Faction::Atreides.into()));
}

#[test]
fn a_refusal_that_depends_on_a_rivals_hand_is_found() {
    let violation = violates::<RefusalTells>(Check::Secrecy, "refusal");
    assert_eq!(violation.viewer, Some(Faction::Atreides.into()));
}

#[test]
fn a_window_that_opens_only_when_a_rival_holds_a_karama_is_found() {
    let violation = violates::<AsksOnlyKaramaHolders>(Check::Secrecy, "prompt");
    assert_ne!(violation.viewer, Some(RIVAL.into()));
    let message = violation.to_string();
    assert!(message.starts_with("the standing check \"nothing leaks\" failed for viewer "), "{message}");
}

#[test]
fn a_decision_without_an_answer_is_found() {
    let violation = violates::<StallsAtRevival>(Check::Progress, "prompt");
    assert!(violation.detail.contains(PromptName::Revival.id().as_ref()), "{violation}");
}

#[test]
fn windows_without_end_are_found() {
    violates::<NeverEnds>(Check::Progress, "prompt");
}
