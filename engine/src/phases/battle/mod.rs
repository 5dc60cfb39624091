//! The Battle phase: who must fight, who chooses, and the order of one battle.

pub(crate) mod aftermath;
pub(crate) mod open_plans;
pub(crate) mod plan;
pub(crate) mod resolution;
mod strength;
pub(crate) mod traitors;

use crate::prelude::*;

pub(super) fn open(table: &mut Table) {
    table.queue = Some(Queue::new(table.order));
    note_truces(table);
    next!(table, BattleStep::Next);
}

impl StepRules for BattleStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        if self == Self::Fight {
            return PromptName::Fight.of_all(table.whose_turn());
        }
        let battle = table.battle.as_ref()?;
        match self {
            Self::Disclose => PromptName::Disclose.of_all(open_plans::owing_an_answer(table, battle)),
            Self::Plans => Self::Disclose.asks(table).or_else(|| PromptName::Plan.of_all(plan::to_commit(battle))),
            Self::LateCards => window(table, battle, PromptName::LateCards, Set::EMPTY),
            Self::CallTraitors => window(table, battle, PromptName::CallTraitor, battle.combatants()),
            Self::Losses => PromptName::BattleLosses.of(battle.notes.winner?),
            Self::Discard => {
                PromptName::Discard.of(battle.notes.winner.filter(|winner| !battle[*winner].cards.is_empty())?)
            }
            _ => None,
        }
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::Next => next_battle(table)?,
            Self::Fight | Self::Disclose | Self::LateCards => {}
            Self::Plans => plan::reveal(table)?,
            Self::CallTraitors => traitors::show_traitors(table)?,
            Self::Resolve => resolution::resolve(table)?,
            Self::Losses => aftermath::take_least_losses(table)?,
            Self::Discard => aftermath::clear_the_table(table, Cards::NONE)?,
        }
        Some(())
    }
}

/// A window for these factions and any that the rule sets add, unless that is nobody.
fn window(table: &Table, battle: &Battle, name: PromptName, factions: Set<Faction>) -> Option<Prompt> {
    let mut prompt = Prompt::new(name, factions);
    amend::battle_window(table, battle, &mut prompt);
    name.of_all(prompt.factions)
}

/// The front of a battle in this place: the part of its territory that the storm does not cut off from it. Empty where
/// no battle can be fought.
fn front(table: &Table, place: Place) -> Set<Place> {
    match (place.territory(), table.in_storm().contains(place)) {
        (Territory::PolarSink, _) => Set::EMPTY,
        (_, false) => table.map().reach(place, 0, table.in_storm()),
        (_, true) => match table.ruling() {
            BattleUnderStorm::NoBattle => Set::EMPTY,
            BattleUnderStorm::Battle => Set::of(place),
        },
    }
}

/// The fronts on which two factions' fighters meet, once for each place that the second has there.
fn meetings(table: &Table, one: Faction, other: Faction) -> impl Iterator<Item = Set<Place>> {
    let own = table.board.fighters(one);
    let within_reach = (own.whole_territories() - table.in_storm()) | own;
    let fronts = (table.board.fighters(other) & within_reach).iter().map(|place| front(table, place));
    fronts.filter(move |front| front.meets(own))
}

/// Whether two factions that meet on a clear front are kept from fighting by a force that either has in the storm.
fn is_suspended(table: &Table, one: Faction, other: Faction, front: Set<Place>) -> bool {
    let stormy_part = (front.whole_territories() & table.in_storm()) - front;
    stormy_part.meets(table.board.fighters(one) | table.board.fighters(other))
        && match table.ruling() {
            BattlePartlyInStorm::ClearForcesFight => false,
            BattlePartlyInStorm::NoBattle => true,
        }
}

/// The battles that a faction has yet to fight: against whom, and on which front.
fn battles_of(table: &Table, faction: Faction) -> impl Iterator<Item = (Faction, Set<Place>)> {
    (table.factions() - table.alliance(faction)).iter().flat_map(move |enemy| {
        let fronts = meetings(table, faction, enemy).filter(move |front| !is_suspended(table, faction, enemy, *front));
        fronts.map(move |front| (enemy, front))
    })
}

/// Records why factions that share a territory do not fight in it.
fn note_truces(table: &mut Table) {
    let (mut seen, mut shared) = (Set::EMPTY, Set::EMPTY);
    for faction in table.factions() {
        let territories = table.board.presence(faction).territories();
        (seen, shared) = (seen | territories, shared | (seen & territories));
    }
    for territory in shared {
        let present = table.present_in(territory.places());
        let pairs = present
            .iter()
            .flat_map(|one| present.iter().filter(move |other| one < *other).map(move |other| (one, other)));
        for (one, other) in pairs {
            let [ours, theirs] = [one, other].map(|faction| table.board.fighters(faction) & territory.places());
            let under_storm = (ours & theirs).meets(table.in_storm());
            let truce = match () {
                () if territory == Territory::PolarSink => Rule::BattlePolarSink,
                () if ours.is_empty() || theirs.is_empty() => continue,
                () if table.are_allied(one, other) => Rule::AllianceNoBattle,
                () if (ours | theirs).meets(table.in_storm()) => Rule::BattleInStorm,
                () if !ours.iter().any(|place| front(table, place).meets(theirs)) => Rule::BattleStormSeparated,
                () => continue,
            };
            // Where a ruling has them fight under the storm, the rule keeps apart only the forces outside it.
            let all_fight = truce == Rule::BattleInStorm
                && ours.iter().any(|place| ((ours | theirs) - front(table, place)).is_empty());
            table.apply_if(!all_fight, truce);
            table.assume_if(truce == Rule::BattleInStorm && under_storm, Question::BattleUnderStorm);
            let is_suspended = truce == Rule::BattleInStorm
                && meetings(table, one, other)
                    .any(|front| front.meets(territory.places()) && is_suspended(table, one, other, front));
            table.assume_if(is_suspended, Question::BattlePartlyInStorm);
        }
    }
}

/// Asks the first faction that still has a battle to choose one, or ends the phase if none has.
fn next_battle(table: &mut Table) -> Option<()> {
    let mut queue = table.queue?;
    let has_battle = |faction: &Faction| battles_of(table, *faction).next().is_some();
    let finished = queue.waiting.each().filter(|faction| queue.started.contains(*faction) && !has_battle(faction));
    queue.done = finished.fold(queue.done, Line::with_last);
    queue.waiting = queue.waiting.each().filter(has_battle).collect();
    table.queue = Some(queue);
    if queue.waiting.is_empty() {
        table.apply_if(!table.leaders.fought.is_empty(), Rule::BattleSurvivingLeaders);
        table.leaders.fought.clear();
        table.leaders.just_raised = Set::EMPTY;
    } else {
        table.apply_all([Rule::BattleRequired, Rule::BattleAggressor]);
        next!(table, BattleStep::Fight, BattleStep::Next);
    }
    Some(())
}

/// Each battle that is still to be fought, once for each of its sides.
pub(crate) fn battles_left(table: &Table) -> Vec<(Faction, Faction, Set<Place>)> {
    let of = |faction| battles_of(table, faction).map(move |(enemy, front)| (faction, enemy, front));
    table.factions().iter().flat_map(of).collect()
}

/// Gives a turn to choose battles again to each faction that has come by a new one. It goes in storm order, but behind a
/// faction that is choosing already.
pub(crate) fn admit_new_battles(table: &mut Table) -> Option<()> {
    let mut queue = table.queue?;
    for faction in table.order.each().filter(|faction| battles_of(table, *faction).next().is_some()) {
        if !queue.waiting.contains(&faction) {
            let stays_ahead = |other: &Faction| {
                let is_earlier = table.order.position(*other) < table.order.position(faction);
                (is_earlier && queue.held_last != Some(*other)) || queue.current() == Some(*other)
            };
            let place = queue.waiting.each().take_while(stays_ahead).count();
            (queue.waiting, queue.done) = (queue.waiting.with_at(place, faction), queue.done.without(faction));
        }
    }
    table.queue = Some(queue);
    Some(())
}

fn no_battle(table: &Table, faction: Faction, Fight { location, against }: Fight) -> Refusal {
    let (pair, territory) = (Set::of(faction).with(against), location.territory());
    let meet_elsewhere = fronts_against(table, faction, against).any(|front| front.meets(territory.places()));
    let (rule, reason) = match () {
        () if pair.len() < 2 || !(pair - table.present_in(territory.places())).is_empty() => {
            (Rule::BattleRequired, "you do not both have forces there")
        }
        () if table.are_allied(faction, against) => (Rule::AllianceNoBattle, "allies never fight"),
        () if territory == Territory::PolarSink => (Rule::BattlePolarSink, "no battle is fought in the Polar Sink"),
        () if !(pair - table.occupants(territory)).is_empty() => {
            let refusal = Rule::BattleRequired.refuses("advisors do not fight").also(Rule::BattleAggressorChooses);
            return refusal.because(Obstacle::AtPeace);
        }
        () if meet_elsewhere && !location.places().meets(table.in_storm()) => {
            (Rule::BattleStormSeparated, "you do not both have forces on that side of the storm")
        }
        () if meet_elsewhere || pair.meets(table.present_in(territory.places() & table.in_storm())) => {
            (Rule::BattleInStorm, "forces in the storm do not fight")
        }
        () => (Rule::BattleStormSeparated, "the storm lies between you"),
    };
    rule.refuses(reason).also(Rule::BattleAggressorChooses)
}

fn fronts_against(table: &Table, faction: Faction, against: Faction) -> impl Iterator<Item = Set<Place>> {
    battles_of(table, faction).filter(move |(enemy, _)| *enemy == against).map(|(_, front)| front)
}

/// The front that a choice of battle means. A territory with a battle on each side of the storm means the first.
fn chosen_front(table: &Table, faction: Faction, fight: Fight) -> Checked<Set<Place>> {
    let found = fronts_against(table, faction, fight.against).find(|front| front.meets(fight.location.places()));
    found.ok_or_else(|| no_battle(table, faction, fight))
}

fn why_no_fight(table: &Table, faction: Faction, chosen: &Fight) -> Option<Reason> {
    if table.phase < Phase::Battle {
        return None;
    }
    if let Err(no_battle) = chosen_front(table, faction, *chosen) {
        return Some(no_battle.to_string().into());
    }
    match table.whose_turn().first().filter(|_| table.is_asking(PromptName::Fight)) {
        Some(chooser) => Some(format!("{chooser} chooses the next battle").into()),
        None => first_reason([(table.unresolved_battle().is_some(), "a battle is being fought already")]),
    }
}

pub(crate) const FIGHT: VerbRules<Fight> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, faction, &chosen| {
            let no_battle = chosen_front(table, faction, chosen).err();
            let no_battle = no_battle.map(|it| table.with_added_clauses(faction, &chosen.into(), it).rule());
            let out_of_turn =
                [(table.is_asking(PromptName::Fight), Rule::BattleAggressor), (true, Rule::BattleAggressorChooses)];
            no_battle.map(|rule| (true, rule)).into_iter().chain(out_of_turn).collect()
        }),
        Why::Depending(why_no_fight, "battles are chosen in the Battle phase, after its start"),
    ),
    judge: |table, faction, &chosen| fight(table, faction, chosen),
    options: Choices::All(fight_choices),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

fn fight(table: &Table, faction: Faction, chosen: Fight) -> Verdict {
    let (front, territory, against) =
        (chosen_front(table, faction, chosen)?, chosen.location.territory(), chosen.against);
    accept(move |table| {
        let has_a_choice = battles_of(table, faction).any(|battle| battle != (against, front));
        let aggressor = if table.order.position(faction) < table.order.position(against) { faction } else { against };
        let (factions, sides, notes) = ([faction, against], Default::default(), BattleNotes::default());
        table.battle =
            Some(Battle { territory, front, factions, sides, aggressor, progress: Progress::Planning, notes });
        table.start_faction_turn();
        table.close_prompt();
        table.apply_all([Rule::BattleRequired, Rule::BattleAggressor]);
        table.apply_if(has_a_choice, Rule::BattleAggressorChooses);

        for combatant in factions {
            let places = table.board.presence(combatant) & territory.places();
            table.apply_if(places.len() > 1, Rule::BattleOneSide);
            table.assume_if(!(places - front).is_empty(), Question::LossesAcrossStorm);
            table.assume_if((places - front).meets(table.in_storm()), Question::BattlePartlyInStorm);
        }
        next!(
            table,
            Moment::Orders,
            Moment::Questions,
            BattleStep::Disclose,
            Moment::Strengths,
            Moment::BeforePlans,
            BattleStep::Plans,
            Moment::PlansRevealed,
            BattleStep::LateCards,
            Moment::LateCardsPlayed,
            BattleStep::CallTraitors,
            Moment::TraitorsCalled,
            Moment::LastChance,
            BattleStep::Resolve,
            BattleStep::Discard,
            Moment::SupportPaid,
            Moment::Spoils,
            Moment::BattleOver,
        );
        notify::battle_chosen(table);
    })
}

/// Each battle by its territory, and by a sector as well where one enemy is met on both sides of the storm.
fn fight_choices(table: &Table, faction: Faction) -> Vec<Choice> {
    let mut battles = std::collections::BTreeMap::<_, Set<Place>>::new();
    for (against, place) in battles_of(table, faction).filter_map(|(against, front)| Some((against, front.first()?))) {
        battles.entry((place.territory(), against)).or_default().insert(place);
    }
    each(battles.into_iter().flat_map(|((territory, against), sides)| {
        let sides = sides.iter().filter(move |_| sides.len() > 1).map(Location::Place);
        [Location::Territory(territory)].into_iter().chain(sides).map(move |at| Fight::new(at, against).into())
    }))
}
