//! The clauses that decide what a viewer sees, so that an expectation about a secret can cite one.

use super::Game;
use super::view::Sight;
use crate::phases::battle::plan;
use crate::prelude::*;

impl Game {
    /// The rules that decide what this viewer sees now, each with the full dotted path that it decides.
    pub fn view_rules(&self, viewer: Viewer) -> Vec<(String, Rule)> {
        let (table, mut rules) = (&self.table, Vec::new());
        let sight = Sight::new(table, viewer);
        let mut add = |prefix: &str, decided: &[(bool, &str, Rule)]| {
            rules.extend(
                decided.iter().filter(|(bears, ..)| *bears).map(|(_, path, rule)| ([prefix, path].concat(), *rule)),
            );
        };
        let at = |name| self.prompt.is_some_and(|prompt| prompt.name == name);
        let places = |faction| self.prompt == PromptName::Place.of(faction);
        let (in_setup, lot) = (table.phase.is_setup(), table.auction.map(|auction| auction.lot));
        add(
            "",
            &["turn", "phase", "storm", "order", "board", "shield-wall"]
                .map(|path| (true, path, Rule::SecrecyPublicState)),
        );
        add(
            "",
            &["auction.bid", "auction.bidder", "discards.treachery", "discards.spice-a", "discards.spice-b"]
                .map(|path| (true, path, Rule::SecrecyPublicEvents)),
        );
        add(
            "",
            &[
                (in_setup, "prompt", Rule::SetupStagesPublic),
                (in_setup, "prompt", Rule::SetupStages),
                (at(PromptName::Predict), "prompt", Rule::SetupStagePrediction),
                (at(PromptName::Predict), "prompt", Rule::SetupPredictionTiming),
                (at(PromptName::KeepTraitor), "prompt", Rule::SetupStageTraitors),
                (at(PromptName::Place), "prompt", Rule::SetupStageForces),
                (places(Faction::Fremen), "prompt", Rule::SetupStageForcesFremen),
                (places(Faction::BeneGesserit), "prompt", Rule::SetupStageForcesBeneGesserit),
                (in_setup, "phase", Rule::SetupOrder),
                (table.queue.is_some_and(|queue| queue.rearranged), "queue", Rule::JuiceOfSaphoSecrecy),
                (at(PromptName::SemutaDrug), "prompt", Rule::SemutaDrugSecrecy),
                (at(PromptName::Aggressor), "prompt", Rule::JuiceOfSaphoSecrecy),
                (at(PromptName::Aggressor), "prompt", Rule::JuiceOfSaphoAggressorWindow),
                (table.bidding.reordered, "auction.card", Rule::JuiceOfSaphoSecrecy),
                (in_setup, "phase", Rule::SetupStagesPublic),
                (true, "next-storm", Rule::SecrecyHiddenFromAll),
                (true, "next-spice", Rule::SecrecyHiddenFromAll),
                (lot == Some(Lot::Row), "auction.card", Rule::SecrecyHiddenFromAll),
                (matches!(lot, Some(Lot::Hand(_))), "auction.card", Rule::RicheseBlackMarketFaceDown),
                (matches!(lot, Some(Lot::Cache(_))), "auction.card", Rule::RicheseCacheReveal),
                (true, "discards.treachery", Rule::SecrecyDiscards),
                (true, "discards.size", Rule::SecrecyDiscards),
                (true, "discards.spice-cards", Rule::SecrecySpiceDiscards),
                (true, "battle.traitors", Rule::SecrecyPublicEvents),
                (true, "battle.audit", Rule::ChoamAuditorAudit),
            ],
        );
        for (battle, faction) in table.battle.iter().flat_map(|battle| battle.factions.map(|faction| (battle, faction)))
        {
            let sealed = battle.progress == Progress::Planning;
            add(
                &format!("battle.plans.{faction}"),
                &[
                    (sealed, "", Rule::SecrecySealedChoices),
                    (sealed, "", Rule::BattlePlanSecret),
                    (sealed && table.is_advanced(), ".spice", Rule::BattleAdvancedSpiceInPlan),
                    (
                        sealed
                            && table.order.position(battle.aggressor)
                                > table.order.position(battle.opponent(battle.aggressor)),
                        "",
                        Rule::JuiceOfSaphoSecrecy,
                    ),
                    (!sealed, "", Rule::SecrecyPublicEvents),
                    (plan::is_leaderless(table, battle, faction), ".leader", Rule::BattleNoLeaderAnnounced),
                ],
            );
        }
        for faction in table.factions() {
            let (prefix, owned) = (format!("factions.{faction}."), table.leaders.owned_by(faction));
            let (is_atreides, is_richese) =
                (faction == Faction::Atreides && table.is_advanced(), faction == Faction::Richese);
            let token_fights = table.planning().is_some_and(|it| table.board.token_in(faction, it.front).is_some());
            let executed = sight.misses_any(owned & table.leaders.dead);
            let captivity = if executed { Rule::HarkonnenCaptureExecute } else { Rule::HarkonnenCapture };
            add(
                &prefix,
                &["spice", "hand", "traitors", "traitor-choices"]
                    .map(|path| (true, path, Rule::SecrecyPrivateHoldings)),
            );
            add(
                &prefix,
                &["bribes", "reserves", "tanks", "ally", "allies"].map(|path| (true, path, Rule::SecrecyPublicState)),
            );
            add(
                &prefix,
                &[
                    (true, "hand-size", Rule::SecrecyHandSize),
                    (in_setup, "traitor-choices", Rule::SetupStagesPublic),
                    (in_setup, "prediction", Rule::SetupStagesPublic),
                    (faction == Faction::BeneGesserit, "prediction", Rule::BeneGesseritPredictionChoose),
                    (true, "dead-leaders", if sight.misses_any(owned) { captivity } else { Rule::SecrecyPublicState }),
                    (sight.misses_any(owned), "leaders", captivity),
                    (true, "ally", Rule::AlliancePublic),
                    (true, "storm-dial", Rule::SecrecySealedChoices),
                    (true, "sealed-bid", Rule::RicheseSilentSealed),
                    (is_atreides, "battle-losses", Rule::AtreidesKwisatzHaderachSecretCount),
                    (is_atreides, "kwisatz-haderach", Rule::AtreidesKwisatzHaderachSecretCount),
                    (is_richese, "cache", Rule::RicheseCacheContents),
                    (is_richese, "no-field.value", Rule::RicheseNoFieldShip),
                    (token_fights, "no-field.value", Rule::RicheseNoFieldBattle),
                    (is_richese, "last-no-field", Rule::RicheseNoFieldNoRepeat),
                ],
            );
        }
        rules
    }
}
