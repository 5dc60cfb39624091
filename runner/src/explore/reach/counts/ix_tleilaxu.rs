//! The counts of what comes with the Ixians, the Tleilaxu, their deck and the Tech Tokens.

use dune_engine::{
    Ability, Card, CardSet, Faction, Leader, Mode, Module, Phase, PromptName, Spice, TechToken, Terrain, Territory,
};

use super::{
    super::{beginning::Beginning, goal::Goal, want::Want},
    proof::{Proof, tally, traitor_cards},
};

const FACE_DANCERS: usize = 3;
const RAISED_LIMIT: u8 = 5;

pub fn disproof(beginning: &Beginning, goal: &Goal) -> Option<Proof> {
    let mut wants = goal.wants.iter().enumerate();
    let alone = wants.find_map(|(index, want)| {
        let absent = first_unmet(beginning, needs_of_value(want)).map(|need| format!("that comes only in {need}"));
        Some(Proof { values: vec![index], why: absent.or_else(|| against_the_rules(goal, want))? })
    });
    (alone.or_else(|| prompt_that_never_opens(beginning, goal)))
        .or_else(|| TechToken::ALL.iter().find_map(|token| token_twice(goal, *token)))
        .or_else(|| wrong_number_of_face_dancers(goal))
        .or_else(|| cheap_hero_twice(goal))
}

/// Something that the start of a game has or lacks.
#[derive(Clone, Copy)]
enum Need {
    Seat(Faction),
    Advanced,
    Deck,
    Tokens,
    Copy(Card),
}

/// The first of the needs that the start does not meet, as the kind of game that does.
fn first_unmet(beginning: &Beginning, needs: &[Need]) -> Option<String> {
    let (start, game) = (&beginning.start, &beginning.game);
    needs.iter().find_map(|need| match *need {
        Need::Seat(faction) => (!game.factions().contains(faction)).then(|| format!("a game with `{faction}`")),
        Need::Advanced => (start.game != Mode::Advanced).then(|| "the Advanced game".into()),
        Need::Deck => (!start.decks_in_play().contains(&CardSet::IxTleilaxu))
            .then(|| format!("a game with the deck `{}`", CardSet::IxTleilaxu)),
        Need::Tokens => (!start.modules.contains(&Module::TechTokens))
            .then(|| format!("a game with the module `{}`", Module::TechTokens)),
        Need::Copy(card) => (game.copies(card) == 0).then(|| format!("a game with the card `{card}`")),
    })
}

const IXIANS: Need = Need::Seat(Faction::Ixians);
const TLEILAXU: Need = Need::Seat(Faction::Tleilaxu);

fn needs_of_value(want: &Want) -> &'static [Need] {
    match want {
        Want::MobileStronghold(_) => &[IXIANS],
        Want::ForcesAt(_, at, forces) if at.territory() == Territory::HiddenMobileStronghold && forces.total() > 0 => {
            &[IXIANS]
        }
        Want::RevivalLimit(..) | Want::OfferedLeader(..) | Want::OfferedPrice(..) => &[TLEILAXU],
        Want::Gholas(_, gholas) if !gholas.is_empty() => &[Need::Advanced],
        Want::WaitingSandtrout => &[Need::Deck],
        Want::Traitors(_, all) | Want::FaceDancers(_, all) | Want::RevealedFaceDancers(_, all)
            if all.contains(Leader::CheapHero) =>
        {
            &[Need::Deck]
        }
        Want::TechTokens(_, tokens) if !tokens.is_empty() => &[Need::Tokens],
        Want::TechIncome(spice) if *spice > Spice(0) => &[Need::Tokens],
        _ => &[],
    }
}

fn prompt_that_never_opens(beginning: &Beginning, goal: &Goal) -> Option<Proof> {
    use {Ability as A, PromptName as P};
    let prompt = goal.until.prompt?;
    let needs: &[Need] = match prompt {
        P::Thumper | P::Harvester => &[Need::Deck],
        P::TakeToken => &[Need::Tokens],
        P::KullWahad => &[Need::Seat(Faction::Choam), Need::Copy(Card::KullWahad)],
        P::Technology | P::Cancel(A::IxianTechnology) => &[IXIANS, Need::Advanced],
        P::Cancel(A::IxianBidding | A::IxianAllyCard | A::IxianStronghold) => &[IXIANS],
        P::Cancel(A::IxianMovement | A::IxianCyborgs | A::IxianSuboids) => &[IXIANS],
        P::StopRevival | P::Cancel(A::Ghola) => &[TLEILAXU, Need::Advanced],
        P::Cancel(A::TleilaxuLimit | A::TleilaxuPrice | A::TleilaxuPayment | A::TleilaxuIncome) => &[TLEILAXU],
        P::Cancel(A::TleilaxuEarlyRevival | A::TleilaxuFaceDancer) => &[TLEILAXU],
        _ => &[],
    };
    Some(Proof { values: Vec::new(), why: format!("`{prompt}` opens only in {}", first_unmet(beginning, needs)?) })
}

/// Why no game has this value, or none in the position's phase.
fn against_the_rules(goal: &Goal, want: &Want) -> Option<String> {
    let is_outside = |phases: &[Phase]| goal.named_phase().is_some_and(|phase| !phases.contains(&phase));
    let why = match *want {
        Want::MobileStronghold(at) if at.territory().terrain() == Terrain::Stronghold => {
            "the Hidden Mobile Stronghold cannot point at a stronghold"
        }
        Want::MobileStronghold(_) if goal.turn() == Some(0) || goal.named_phase().is_some_and(Phase::is_setup) => {
            "the Hidden Mobile Stronghold is placed after the first storm"
        }
        Want::CardChoices(own, ref cards) if own != Faction::Ixians && !cards.is_empty() => {
            "only the Ixians choose among cards"
        }
        Want::CardChoices(_, ref cards) if !cards.is_empty() && is_outside(&[Phase::Forces, Phase::Bidding]) => {
            "the Ixians choose among cards only at `keep-card` and `put-back`"
        }
        Want::Traitors(Faction::Tleilaxu, all) if !all.is_empty() => {
            "the Tleilaxu have no traitors: their cards are under `face-dancers`"
        }
        Want::FaceDancers(own, all) | Want::RevealedFaceDancers(own, all)
            if own != Faction::Tleilaxu && !all.is_empty() =>
        {
            "only the Tleilaxu have Face Dancers"
        }
        Want::FaceDancers(_, all) if all.len() > FACE_DANCERS => "the Tleilaxu have 3 Face Dancers",
        Want::FaceDancers(Faction::Tleilaxu, all)
            if all.is_empty() && goal.named_phase().is_some_and(|phase| phase >= Phase::Forces) =>
        {
            "the Tleilaxu draw 3 new Face Dancers as soon as their last is revealed"
        }
        Want::RevealedFaceDancers(_, all) if all.len() >= FACE_DANCERS => {
            "2 Face Dancers lie face up at most, since all 3 go back once the last is revealed"
        }
        Want::Gholas(own, all) if own != Faction::Tleilaxu && !all.is_empty() => "only the Tleilaxu have gholas",
        Want::Gholas(_, all) if all.iter().any(|leader| leader.faction() == Faction::Tleilaxu) => {
            "a ghola is a leader of another faction"
        }
        Want::Gholas(_, all) if all.contains(Leader::Auditor) => "the Auditor cannot be a ghola",
        Want::RevivalLimit(Faction::Tleilaxu, _)
        | Want::OfferedLeader(Faction::Tleilaxu, _)
        | Want::OfferedPrice(Faction::Tleilaxu, _) => "the Tleilaxu grant that only to another faction",
        Want::RevivalLimit(_, limit) if limit != RAISED_LIMIT => "a limit is raised to 5, and is otherwise `none`",
        Want::RevivalLimit(..) | Want::OfferedLeader(..) | Want::OfferedPrice(..) if is_outside(&[Phase::Revival]) => {
            "that lasts only while Revival does"
        }
        Want::OfferedLeader(own, who) if who.leader().map_or(Faction::Atreides, Leader::faction) != own => {
            "a faction is offered only its own leaders"
        }
        Want::TechIncome(spice) if usize::from(spice.0) > TechToken::ALL.len() => {
            "a Tech Token brings 1 spice for each that its holder has, and there are 3"
        }
        Want::TechIncome(spice)
            if spice > Spice(0) && is_outside(&[Phase::Charity, Phase::Revival, Phase::Shipment]) =>
        {
            "spice lies on a Tech Token only in Charity, Revival, and Shipment and Movement"
        }
        _ => return None,
    };
    Some(why.into())
}

fn token_twice(goal: &Goal, token: TechToken) -> Option<Proof> {
    let (values, holders) =
        tally(goal, |want| usize::from(matches!(want, Want::TechTokens(_, all) if all.contains(token))));
    (holders > 1).then(|| Proof { values, why: format!("there is one {} token", token.name()) })
}

fn wrong_number_of_face_dancers(goal: &Goal) -> Option<Proof> {
    let count = |want: &Want| match want {
        Want::FaceDancers(Faction::Tleilaxu, all) | Want::RevealedFaceDancers(Faction::Tleilaxu, all) => {
            Some(all.len())
        }
        _ => None,
    };
    let (values, lists) = tally(goal, |want| usize::from(count(want).is_some()));
    let needed: usize = values.iter().filter_map(|index| count(&goal.wants[*index])).sum();
    let why = format!("the Tleilaxu have 3 Face Dancers, face up or not, and these are {needed}");
    (lists == 2 && needed != FACE_DANCERS && needed > 0).then_some(Proof { values, why })
}

/// The Cheap Hero traitor card has no disc, and so is not counted with the leaders.
fn cheap_hero_twice(goal: &Goal) -> Option<Proof> {
    let (values, holders) = traitor_cards(goal, Leader::CheapHero);
    (holders > 1).then(|| Proof { values, why: "there is one traitor card for the Cheap Hero".into() })
}
