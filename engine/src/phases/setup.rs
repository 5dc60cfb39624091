//! Set-up, in stages. Nothing is dealt or shown before its stage.

use crate::prelude::*;

pub(crate) const TRAITORS_DEALT: usize = 4;

/// Shuffles the decks and opens the first stage that has a choice in it.
pub(crate) fn begin(table: &mut Table) {
    table.decks.treachery = table.starting_deck();
    table.decks.spice = SpiceCard::deck();
    table.apply_all([Rule::GamePlayers, Rule::GameMode, Rule::SetupPositions, Rule::SetupDecks]);
    for faction in table.factions() {
        table.leaders.in_game |= Leader::five_of(faction);
        table.apply_all([Rule::ComponentsLeaders, faction.sheet().leaders_rule]);
    }
    table.decks.traitors = table.leaders.in_game;
    table.apply_if(table.factions().len() < 6, Rule::PlayersAbsentFactions);
    next!(
        table,
        Moment::SetupOpens,
        SetupStep::DealTraitors,
        SetupStep::KeepTraitors,
        SetupStep::Muster,
        Moment::Placement,
        Moment::LastPlacement,
        SetupStep::DealCards,
    );
}

impl StepRules for SetupStep {
    fn asks(self, table: &Table) -> Option<Prompt> {
        PromptName::KeepTraitor.of_all(table.awaited).filter(|_| self == Self::KeepTraitors)
    }

    fn run(self, table: &mut Table) -> Option<()> {
        match self {
            Self::DealTraitors => deal_traitors(table),
            Self::KeepTraitors => {
                table.apply_all([Rule::SetupStages, Rule::SetupOrder]);
                notify::traitors_kept(table);
            }
            Self::Muster => muster(table),
            Self::DealCards => {
                deal_cards(table);
                table.note_immunity(Rule::KaramaImmuneStart);
            }
        }
        Some(())
    }
}

fn deal_traitors(table: &mut Table) {
    table.phase = Phase::Traitors;
    table.apply_all([Rule::SetupStages, Rule::SetupOrder, Rule::SetupStageTraitors]);
    table.apply_all([Rule::SetupTraitorPool, Rule::ComponentsTraitorDeck]);
    for faction in table.order.each() {
        if let Some(rule) = faction.sheet().has_no_traitors {
            table.apply(rule);
            continue;
        }
        let dealt: Vec<Leader> = (0..TRAITORS_DEALT).filter_map(|_| table.draw_traitor(faction)).collect();
        if let Some(rule) = faction.sheet().keeps_all_traitors {
            table.seats[faction].traitors = dealt.into_iter().collect();
            table.apply(rule);
        } else {
            table.seats[faction].traitor_choices = dealt;
            table.awaited.insert(faction);
        }
    }
}

pub(crate) const KEEP_TRAITOR: VerbRules<Leader> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|_, faction, _| {
            let Sheet { has_no_traitors, keeps_all_traitors, .. } = *faction.sheet();
            let rules = [
                Some(Rule::SetupStagesWhoMayAct),
                has_no_traitors.or(keeps_all_traitors),
                Some(Rule::SetupStageTraitors),
            ];
            rules.into_iter().flatten().map(|rule| (true, rule)).collect()
        }),
        Why::Depending(
            |table, faction, _| {
                first_reason([
                    (faction.sheet().has_no_traitors.is_some(), "you are dealt no traitor cards"),
                    (faction.sheet().keeps_all_traitors.is_some(), "you keep all your traitor cards"),
                    (table.phase >= Phase::Traitors, "you have already kept a traitor"),
                ])
            },
            "the traitor cards have not been dealt yet",
        ),
    ),
    judge: |table, faction, &kept| keep_traitor(table, faction, kept),
    options: Choices::All(|table, faction| each_of(&table.seats[faction].traitor_choices, Action::KeepTraitor)),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

fn keep_traitor(table: &Table, faction: Faction, kept: Leader) -> Verdict {
    let dealt = &table.seats[faction].traitor_choices;
    require!(dealt.contains(&kept), Rule::SetupTraitorChoice, "{} is not among your four cards", kept.name());
    accept(move |table| {
        let dealt: Set<Leader> = std::mem::take(&mut table.seats[faction].traitor_choices).into_iter().collect();
        table.seats[faction].traitors.insert(kept);
        table.decks.traitors |= dealt.without(kept);
        table.awaited.remove(faction);
        table.apply(Rule::SetupTraitorChoice);
        if kept.faction() == faction {
            table.apply_for(faction, Rule::SetupTraitorOwnLeader);
        }
    })
}

/// A faction's 20 forces. The starred ones are set apart only in the Advanced game.
pub(crate) fn army(table: &Table, faction: Faction) -> Forces {
    let sheet = faction.sheet();
    let elites =
        sheet.elites.filter(|_| table.is_advanced() || !sheet.elites_are_starred).map_or(0, |(count, _)| count);
    Forces::new(Sheet::FORCES - elites, elites)
}

fn muster(table: &mut Table) {
    table.phase = Phase::Forces;
    table.apply_all([Rule::SetupStageForces, Rule::SetupSpice, Rule::SetupForces, Rule::ComponentsForces]);
    for faction in table.factions() {
        let sheet = faction.sheet();
        table.pay(PaymentPurpose::StartingSpice, Purse::Bank, faction, sheet.spice);
        table.seats[faction].reserves = army(table, faction);
        table.apply(sheet.start_rule);
        if let Some((_, rule)) = sheet.elites {
            table.apply(if army(table, faction).elite > 0 { rule } else { Rule::ComponentsStarredForcesBasic });
        }
        if let Some((territory, forces)) = sheet.garrison
            && let Some(place) = territory.places().first()
        {
            table.shift(faction, forces, Spot::Reserves, Spot::Map(place));
        }
    }
}

/// The verb `place`. Each faction that chooses where it starts has its own step, which judges it and lists the options.
pub(crate) const PLACE: VerbRules<Groups> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Always(&[Rule::SetupStagesWhoMayAct, Rule::SetupStageForces]),
        Why::Depending(
            |table, _, _| {
                first_reason([(table.phase > Phase::Forces, "the starting forces have been placed")]).or_else(|| {
                    let placer = table.prompt.filter(|it| it.name == PromptName::Place)?.factions.first()?;
                    Some(format!("only {placer} has forces to place now").into())
                })
            },
            "starting forces are placed once the traitors have been kept",
        ),
    ),
    judge: judged_by_its_step,
    options: Choices::All(|_, _| Vec::new()),
    audience: Heard::ByAll,
    declares: Declares::Nothing,
};

/// Deals each faction the starting cards that it does not have yet.
fn deal_cards(table: &mut Table) {
    for faction in table.order.each() {
        for _ in table.hand(faction).len()..faction.sheet().starting_cards {
            if let Some(card) = table.draw_starting_card(faction) {
                table.seats[faction].hand.add(card);
            }
        }
    }
    table.apply_all([Rule::SetupStages, Rule::SetupOrder, Rule::SetupStagesCompletion, Rule::SetupTreachery]);
    table.apply_all([Rule::ComponentsTreacheryDeck, Rule::SetupTurnMarker]);
    notify::starting_cards_dealt(table);
    table.turn = 1;
    next!(table, TurnStep::Begin(Phase::Storm));
}
