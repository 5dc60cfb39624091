//! The prediction: making it, keeping it secret, and winning by it.

use super::SISTERS;
use super::types::{BeneGesseritStep, Prediction};
use crate::prelude::*;

pub(super) fn attach(hooks: &mut Hooks) {
    hooks.at.setup_opens.add(10, |table| next!(table, BeneGesseritStep::Predict));
    hooks.at.strongholds_won.add(10, |table| {
        table.apply(Rule::BeneGesseritPredictionWin);
        if came_true(table) {
            take_the_victory(table);
        }
    });
    hooks.at.won_otherwise.add(10, |table| {
        if came_true(table) && is_a_default_victory_to_take(table) {
            table.apply(Rule::BeneGesseritPredictionWin);
            table.assume(Question::PredictionAndDefaultVictory);
            take_the_victory(table);
        } else {
            table.apply_if(came_true(table), Rule::BeneGesseritPredictionNotSpecial);
        }
    });
    hooks.secrets.view_rules.add(|sight, rules| {
        let is_asked = sight.table.is_asking(PromptName::Predict);
        rules.add(&[
            (is_asked, "prompt", Rule::SetupStagePrediction),
            (is_asked, "prompt", Rule::SetupPredictionTiming),
        ]);
        rules.add_for_faction(SISTERS, &[(true, "prediction", Rule::BeneGesseritPredictionChoose)]);
    });
    hooks.secrets.scramble.add(scramble);
}

pub(crate) const PREDICT: VerbRules<Prediction> = VerbRules {
    timing: Timing::Prompted(
        Clauses::Depending(|table, _, _| {
            vec![
                (true, Rule::SetupStagesWhoMayAct),
                (table.phase != Phase::Prediction, Rule::SetupPredictionTiming),
                (true, Rule::SetupStagePrediction),
                (true, Rule::BeneGesseritPredictionChoose),
            ]
        }),
        Why::Only("the prediction has already been made"),
    ),
    judge: |table, _, &prediction| predict(table, prediction),
    options: Choices::All(|table, _| Vec::from_iter(predictions(table))),
    audience: Heard::ByTheActor,
    declares: Declares::Nothing,
};

/// The last turn that can be predicted.
fn horizon(table: &Table) -> u8 {
    table.agreed.turns.max(10)
}

fn predict(table: &Table, prediction: Prediction) -> Verdict {
    let rule = Rule::BeneGesseritPredictionChoose;
    require!(table.factions().without(SISTERS).contains(prediction.faction), rule, "name another faction in the game");
    require!((1..=horizon(table)).contains(&prediction.turn), rule, "name a turn from 1 to {}", horizon(table));
    accept(move |table| {
        table.bene_gesserit.prediction = Some(prediction);
        table.close_prompt();
        table.note_immunity(Rule::KaramaImmuneVictory);
        table.apply_all([rule, Rule::SetupPredictionTiming, Rule::SetupStagePrediction]);
    })
}

fn predictions(table: &Table) -> Option<Choice> {
    let turns = Action::Predict(Prediction::new(SISTERS, 1))
        .with_range(Range::Number { least: 1, most: horizon(table).into() });
    turns?.with_range(Range::Faction(table.factions().without(SISTERS)))
}

fn came_true(table: &Table) -> bool {
    let outcome = table.bene_gesserit.prediction.zip(table.result);
    outcome
        .is_some_and(|(prediction, (_, winners))| prediction.turn == table.turn && winners.contains(prediction.faction))
}

fn is_a_default_victory_to_take(table: &Table) -> bool {
    matches!(table.result, Some((Victory::Default, _)))
        && match table.ruling() {
            PredictionAndDefaultVictory::StrongholdsOnly => false,
            PredictionAndDefaultVictory::AnyButSpecial => true,
        }
}

fn take_the_victory(table: &mut Table) {
    table.result = Some((Victory::Prediction, Set::of(SISTERS)));
    table.record_karama_immunity(SISTERS, Rule::KaramaImmuneVictory);
}

/// The view's `factions.FACTION.prediction`. All see it once it has won the game.
pub(crate) fn as_seen(sight: Sight, faction: Faction) -> Known<Option<Prediction>> {
    let prediction = sight.table.bene_gesserit.prediction.filter(|_| faction == SISTERS);
    let has_won = prediction.is_some() && sight.table.result.is_some_and(|(victory, _)| victory == Victory::Prediction);
    Known::when(sight.is(faction) || has_won, || prediction)
}

fn scramble(twin: &mut Twin) {
    let is_sealed = twin.real.result.is_none() && twin.real.bene_gesserit.prediction.is_some();
    if twin.changes_sealed_secrets && twin.rivals.contains(SISTERS) && is_sealed {
        let others = twin.real.factions().without(SISTERS);
        let faction = others.iter().nth(twin.below(others.len()));
        twin.table.bene_gesserit.prediction = faction.map(|faction| Prediction::new(faction, 1 + twin.below(10) as u8));
    }
}
