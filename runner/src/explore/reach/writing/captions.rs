//! Says in a few words what a stretch of a script achieves, from how the game stands before it and after it.

use std::collections::BTreeMap;

use dune_engine::{
    Card, Faction, FactionView, Forces, Game, Known, Leader, Mode, Phase, PromptName, Set, TechToken, Territory, View,
    Viewer,
};

use super::super::{goal::Goal, looking::seat, want::less};
use crate::input::text::{counted, joined};

/// A caption takes another fact only while it stays within so many characters.
const LONGEST: usize = 100;
/// More cards or buyers than this are counted, and not named.
const MOST_NAMED: usize = 3;

/// All that can be known of a game: the public view, and each faction's view of itself.
struct Whole {
    public: View,
    seats: BTreeMap<Faction, FactionView>,
}

impl Whole {
    fn of(game: &Game) -> Whole {
        let own = |faction: Faction| Some((faction, seat(game, faction)?));
        Whole { public: game.view(Viewer::Public), seats: game.factions().iter().filter_map(own).collect() }
    }

    fn forces(&self) -> BTreeMap<(Faction, Territory), Forces> {
        let mut sums = BTreeMap::<_, Forces>::new();
        for (place, there) in &self.public.board {
            there
                .forces
                .iter()
                .for_each(|(faction, forces)| *sums.entry((*faction, place.territory())).or_default() += *forces);
        }
        sums
    }
}

/// The turn, and the weightiest of the changes. `first` is the game at the stretch's first action, and `game` is
/// given if the file has both.
pub fn caption(first: &Game, after: &Game, actors: Set<Faction>, game: Option<Mode>, goal: &Goal) -> String {
    let (before, after, phase) = (Whole::of(first), Whole::of(after), first.phase());
    let when = if phase.is_setup() { "Set-up".to_owned() } else { format!("Turn {}", first.turn()) };
    let mut caption = game.map_or(format!("{when}:"), |game| format!("{when}, in the {game} game:"));
    let seats = || {
        before.seats.iter().zip(after.seats.values()).map(|((faction, before), after)| (faction.name(), before, after))
    };
    let of_actors = || actors.iter().filter_map(|it| Some((it.name(), before.seats.get(&it)?, after.seats.get(&it)?)));
    let gholas = after.seats.values().filter_map(|seat| seat.gholas.seen().copied()).collect();
    let mut facts = table_facts(&before.public, &after.public, phase);
    // A stage of set-up ends with all that is dealt for the next, which is no achievement of its steps.
    match phase {
        Phase::Prediction => facts.push("the prediction is made".into()),
        Phase::Traitors => {
            facts.extend(of_actors().flat_map(|(name, before, after)| leader_facts(name, before, after, gholas)))
        }
        Phase::Forces => {
            facts.extend(arrivals(&before, &after, actors));
            if first.prompt().is_some_and(|prompt| prompt.name == PromptName::KeepCard) {
                facts.extend(of_actors().flat_map(|(name, before, after)| holding_facts(name, before, after)));
            }
        }
        // Where the position names no card, a bid is there for the spice that it moves.
        Phase::Bidding
            if !goal.names_cards() && after.public.factions.keys().any(|it| goal.spice_of(*it).is_some()) =>
        {
            facts.extend(seats().flat_map(|(name, before, after)| spice_facts(name, before, after)));
            facts.extend(seats().flat_map(|(name, before, after)| holding_facts(name, before, after)));
        }
        Phase::Bidding if actors.len() > MOST_NAMED => {
            let size = |(name, _, after): (_, _, &FactionView)| Some(format!("{name} {}", after.hand_size.seen()?));
            facts.push(format!("the hands hold {}", joined(seats().filter_map(size), ", ")));
        }
        _ => {
            facts.extend(seats().flat_map(|(name, before, after)| leader_facts(name, before, after, gholas)));
            facts.extend(seats().flat_map(|(name, before, after)| holding_facts(name, before, after)));
            facts.extend(arrivals(&before, &after, actors));
            facts.extend(seats().flat_map(|(name, before, after)| spice_facts(name, before, after)));
        }
    }
    facts.dedup();
    if facts.is_empty() {
        facts.push(format!("the {} phase goes on", first.phase()));
    }
    for (index, fact) in facts.iter().enumerate() {
        if index == 0 || caption.len() + fact.len() < LONGEST {
            caption += &format!("{} {fact}", if index == 0 { "" } else { ";" });
        }
    }
    caption
}

fn table_facts(before: &View, after: &View, phase: Phase) -> Vec<String> {
    let new_allies = after.factions.iter().flat_map(|(faction, own)| {
        let new = own.allies - before.factions.get(faction).map(|it| it.allies).unwrap_or_default();
        new.iter()
            .filter(move |ally| ally > faction)
            .map(move |ally| format!("{} and {} ally", faction.name(), ally.name()))
    });
    let battle = after.battle.as_ref().filter(|battle| battle.winner.is_none() && after.phase == Phase::Battle);
    let bid = after.auction.as_ref().and_then(|auction| Some((auction.bidder?, auction.bid)));
    let pointed_at = after.mobile_stronghold.filter(|_| after.mobile_stronghold != before.mobile_stronghold);
    let facts = [
        (!after.winners.is_empty()).then(|| "the game is won".to_owned()),
        (after.shield_wall != before.shield_wall).then(|| "the Shield Wall falls".to_owned()),
        (phase == Phase::Storm && after.storm != before.storm)
            .then(|| format!("the storm stands in sector {}", after.storm)),
        pointed_at.map(|place| format!("the Hidden Mobile Stronghold points at {}", place.territory().name())),
        battle.map(|battle| format!("a battle begins in {}", battle.territory.name())),
        bid.map(|(bidder, bid)| format!("the {} bid of {bid} stands", bidder.name())),
        after.inflation.filter(|_| after.inflation != before.inflation).map(|side| format!("Inflation shows {side}")),
    ];
    facts.into_iter().flatten().chain(new_allies).collect()
}

/// The revival of one of the `gholas` is told of the faction that gains it.
fn leader_facts(name: &str, before: &FactionView, after: &FactionView, gholas: Set<Leader>) -> Vec<String> {
    let gained = |old: &Known<Set<Leader>>, new: &Known<Set<Leader>>| {
        let leaders = new.seen().copied().unwrap_or_default() - old.seen().copied().unwrap_or_default();
        let verb = if leaders.len() > 1 { "are" } else { "is" };
        (!leaders.is_empty()).then(|| format!("{} {verb}", joined(leaders.iter().map(Leader::name), " and ")))
    };
    let revealed = |seat: &FactionView| Known::Seen(seat.revealed_face_dancers);
    let offer = after.revival_offer.seen().copied().flatten().filter(|_| after.revival_offer != before.revival_offer);
    let facts = [
        gained(&revealed(before), &revealed(after)).map(|who| format!("{who} revealed by the {name}")),
        gained(&before.gholas, &after.gholas).map(|who| format!("{who} revived by the {name}")),
        offer.map(|offer| format!("a price of {} is named for a dead {name} leader", offer.spice)),
        gained(&before.captives, &after.captives).map(|who| format!("{who} captured")),
        gained(&before.dead_leaders, &after.dead_leaders).map(|who| format!("{who} killed")),
        gained(&Known::Seen(after.dead_leaders.seen().map_or(gholas, |dead| *dead | gholas)), &before.dead_leaders)
            .map(|who| format!("{who} revived")),
        gained(&before.face_dancers, &after.face_dancers)
            .filter(|_| before.face_dancers.seen().is_some_and(|held| !held.is_empty()))
            .map(|who| format!("{who} drawn by the {name}")),
        gained(&before.traitors, &after.traitors).map(|who| format!("{who} kept as the {name} traitor")),
    ];
    facts.into_iter().flatten().collect()
}

fn holding_facts(name: &str, before: &FactionView, after: &FactionView) -> Vec<String> {
    let cards = |old: &Known<Vec<Card>>, new: &Known<Vec<Card>>| {
        let cards = less(new.seen()?, old.seen()?);
        let named = joined(cards.iter().map(|card| card.name()), " and ");
        (!cards.is_empty()).then(|| {
            if cards.len() > MOST_NAMED || cards.array_windows().any(|[a, b]| a == b) {
                counted(cards.len(), "card")
            } else {
                named
            }
        })
    };
    let (dead, were_dead) = (after.tanks.total(), before.tanks.total());
    let token = after.no_field.as_ref().filter(|_| after.no_field != before.no_field);
    let won = after.tech_tokens - before.tech_tokens;
    let limit = after.revival_limit.filter(|_| after.revival_limit != before.revival_limit);
    let facts = [
        (!won.is_empty())
            .then(|| format!("the {name} side gains {}", joined(won.iter().map(TechToken::name), " and "))),
        limit.map(|limit| format!("the {name} revival limit is {limit}")),
        cards(&before.hand, &after.hand).map(|cards| format!("the {name} hand gains {cards}")),
        cards(&after.hand, &before.hand).map(|cards| format!("the {name} hand loses {cards}")),
        token.map(|token| format!("a No-Field token lies in {}", token.at.territory().name())),
        (dead != were_dead).then(|| format!("the tanks hold {}", counted(dead.into(), &format!("{name} force")))),
        cards(&after.cache, &before.cache).map(|cards| format!("the cache loses {cards}")),
    ];
    facts.into_iter().flatten().collect()
}

fn arrivals(before: &Whole, after: &Whole, actors: Set<Faction>) -> Vec<String> {
    let were = before.forces();
    let grown = after
        .forces()
        .into_iter()
        .filter(|(key, forces)| (*forces - were.get(key).copied().unwrap_or_default()).total() > 0);
    let fact = |((faction, territory), forces): ((Faction, Territory), Forces)| {
        let piece = format!("{} {}", faction.name(), if forces.advisors > 0 { "advisor" } else { "force" });
        format!("{} holds {}", territory.name(), counted(forces.total().into(), &piece))
    };
    grown.filter(|((faction, _), _)| actors.contains(*faction)).map(fact).collect()
}

fn spice_facts(name: &str, before: &FactionView, after: &FactionView) -> Option<String> {
    let (old, new) = (before.spice.seen()?, after.spice.seen()?);
    (old != new).then(|| format!("the {name} purse goes from {old} to {new}"))
}
