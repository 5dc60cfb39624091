//! What an engine declares that it can play, and what a case needs beyond that.

use std::{collections::BTreeSet, fmt::Display};

use dune_engine::{
    Ability, Action, Alliances, CardSet, Faction, Karama, Mode, Module, Purpose, Question, Rule, Ruling, Start, Verb,
};
use serde::{Deserialize, Serialize};

use super::{habits::Habits, messages::VERSION};
use crate::scenario::{
    Citation, StepKind,
    format::views::{FACTION, VIEW},
    rulings::rules_on,
};

/// The view paths that are newer than the path above them. An engine that declares only that one does not claim these.
const LATER_PATHS: [[&str; 2]; 2] = [["discards", "treachery-cards"], ["battle", "watched"]];

/// What an engine that gives no list of its factions or decks is taken to have: those with which the protocol began.
const FIRST_FACTIONS: [Faction; 8] = {
    use Faction::*;
    [Atreides, BeneGesserit, Choam, Emperor, Fremen, Guild, Harkonnen, Richese]
};
const FIRST_DECKS: [CardSet; 2] = [CardSet::Base, CardSet::ChoamRichese];

/// A faction, a deck or a module.
#[derive(Clone, Copy)]
enum Part {
    Faction(Faction),
    Deck(CardSet),
    Module(Module),
}

/// The part of the game to which a view path belongs, if it is asked only of an engine that has that part.
fn part_behind(path: &[&str]) -> Option<Part> {
    Some(match path {
        ["mobile-stronghold", ..] | ["factions", _, "card-choices", ..] => Part::Faction(Faction::Ixians),
        [
            "factions",
            _,
            "face-dancers" | "revealed-face-dancers" | "gholas" | "revival-limit" | "revival-offer",
            ..,
        ] => Part::Faction(Faction::Tleilaxu),
        ["sandtrout", ..] => Part::Deck(CardSet::IxTleilaxu),
        ["tech-income", ..] | ["factions", _, "tech-tokens", ..] => Part::Module(Module::TechTokens),
        _ => return None,
    })
}

/// The answer to `hello`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Support {
    pub protocol: u32,
    pub name: String,
    #[serde(default)]
    pub names_rules: bool,
    #[serde(default)]
    pub saves: bool,
    #[serde(default)]
    seeds: bool,
    #[serde(default)]
    alliance_variants: bool,
    #[serde(default)]
    games: DeclaredIds,
    #[serde(default)]
    factions: DeclaredIds,
    #[serde(default)]
    decks: DeclaredIds,
    /// Unlike the other lists, this one claims nothing when it is left out.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    modules: BTreeSet<String>,
    #[serde(default)]
    verbs: DeclaredIds,
    #[serde(default)]
    views: DeclaredIds,
    #[serde(default)]
    rulings: DeclaredIds,
    /// The rules that the adapter decides, and not the engine.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unclaimed: BTreeSet<String>,
    /// These keys stand beside the others, and are read from the same line.
    #[serde(skip)]
    pub habits: Habits,
}

/// The ids of one kind that an engine supports, if it gives a list. Without one, it lacks none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct DeclaredIds(Option<BTreeSet<String>>);

impl DeclaredIds {
    fn of(ids: impl IntoIterator<Item = impl Display>) -> DeclaredIds {
        DeclaredIds(Some(ids.into_iter().map(|id| id.to_string()).collect()))
    }

    fn has(&self, id: &str, if_not_listed: bool) -> bool {
        self.0.as_ref().map_or(if_not_listed, |declared| declared.contains(id))
    }

    fn lacks(&self, kind: &str, needed: impl IntoIterator<Item = impl Display>) -> Option<String> {
        let declared = self.0.as_ref()?;
        let id = needed.into_iter().map(|id| id.to_string()).find(|id| !declared.contains(id))?;
        Some(format!("the engine lacks the {kind} `{id}`"))
    }
}

impl Support {
    /// What our own engine supports. Every list is given in full, so that a later release that runs against this one
    /// skips the cases that need something newer.
    pub(super) fn own() -> Support {
        let is_built = |ruling: &&Ruling| Mode::ALL.iter().any(|&game| ruling.is_built_for(game));
        let top = VIEW.keys().filter(|&key| key != "factions").map(str::to_owned);
        let top = top.chain(LATER_PATHS.map(|path| path.join(".")));
        Support {
            protocol: VERSION,
            name: format!("dune-rules {}", env!("CARGO_PKG_VERSION")),
            names_rules: true,
            saves: true,
            seeds: true,
            alliance_variants: true,
            games: DeclaredIds::of(Mode::ALL),
            factions: DeclaredIds::of(Faction::ALL),
            decks: DeclaredIds::of(CardSet::ALL),
            modules: Module::ALL.iter().map(Module::to_string).collect(),
            verbs: DeclaredIds::of(Verb::ALL),
            views: DeclaredIds::of(top.chain(FACTION.keys().map(|key| format!("factions.*.{key}")))),
            rulings: DeclaredIds::of(Ruling::ALL.iter().filter(is_built)),
            unclaimed: BTreeSet::new(),
            habits: Habits::default(),
        }
    }

    pub fn lacks_to_start(&self, start: &Start) -> Option<String> {
        self.lacks_to_play(start).or_else(|| self.lacks_rulings(start.rulings.iter().copied()))
    }

    /// What is lacking for a game from this start, its rulings aside.
    pub fn lacks_to_play(&self, start: &Start) -> Option<String> {
        let unless = |has: bool, what: &str| (!has).then(|| format!("the engine lacks {what}"));
        (self.games.lacks("game", [start.game]))
            .or_else(|| start.factions.iter().find_map(|(faction, _)| self.lacks_part(Part::Faction(*faction))))
            .or_else(|| self.lacks_decks(start))
            .or_else(|| start.modules.iter().find_map(|module| self.lacks_part(Part::Module(*module))))
            .or_else(|| unless(self.seeds || self.habits.are_declared() || start.seed.is_none(), "seeds"))
            .or_else(|| unless(self.alliance_variants || start.alliances == Alliances::default(), "alliance variants"))
    }

    fn lacks_decks(&self, start: &Start) -> Option<String> {
        start.decks_in_play().into_iter().find_map(|deck| self.lacks_part(Part::Deck(deck)))
    }

    fn lacks_part(&self, part: Part) -> Option<String> {
        let (kind, id, has) = match part {
            Part::Faction(it) => ("faction", it.id(), self.factions.has(it.id(), FIRST_FACTIONS.contains(&it))),
            Part::Deck(it) => ("deck", it.id(), self.decks.has(it.id(), FIRST_DECKS.contains(&it))),
            Part::Module(it) => ("module", it.id(), self.modules.contains(it.id())),
        };
        (!has).then(|| format!("the engine lacks the {kind} `{id}`"))
    }

    /// Drops the variants of a start that the engine lacks. Where it lacks a default and has another option, that is chosen.
    pub fn trim(&self, start: &mut Start) {
        if !self.alliance_variants {
            start.alliances = Alliances::default();
        }
        if self.lacks_decks(start).is_some() {
            start.decks = vec![CardSet::Base];
        }
        start.modules.retain(|module| self.modules.contains(module.id()));
        let lacking =
            Question::ALL.iter().filter(|&&it| !rules_on(start, it)).filter_map(|it| it.default_in(start.game));
        let in_their_place =
            lacking.filter(|&it| !self.plays(it)).filter_map(|it| it.question().rulings().find(|&it| self.plays(it)));
        start.rulings.extend(Vec::from_iter(in_their_place));
    }

    /// Whether it says which options it plays.
    pub fn lists_rulings(&self) -> bool {
        self.rulings.0.is_some()
    }

    pub(super) fn lacks_rulings(&self, needed: impl Iterator<Item = Ruling>) -> Option<String> {
        self.rulings.lacks("ruling", needed)
    }

    pub fn plays(&self, ruling: Ruling) -> bool {
        self.lacks_rulings([ruling].into_iter()).is_none()
    }

    pub fn lacks_verbs(&self, needed: impl IntoIterator<Item = Verb>) -> Option<String> {
        self.verbs.lacks("verb", needed)
    }

    pub fn lacks_action(&self, action: &Action) -> Option<String> {
        self.lacks_verbs([action.verb()]).or_else(|| self.lacks_rulings(ruling_behind(action).into_iter()))
    }

    /// What is lacking to play a step. For an engine with habits a check is no obstacle: it can go unchecked.
    pub(super) fn lacks_for(&self, step: &StepKind) -> Option<String> {
        match step {
            _ if self.habits.are_declared() => None,
            StepKind::Act { action, .. } | StepKind::Refused { action, .. } => self.lacks_action(action),
            StepKind::Fight { .. } => self.lacks_action(&step.action()?.1),
            StepKind::Expect(expected) => {
                let unseen = expected.iter().find(|expected| !self.shows(&expected.path.0))?;
                Some(format!("the engine lacks the view path `{}`", unseen.path))
            }
            StepKind::Until(_) | StepKind::Skip(_) => None,
        }
    }

    /// The entries of `prompts` and `unclaimed` that this release does not know. A slip in one would go unnoticed.
    pub fn unknown_names(&self) -> impl Iterator<Item = &String> {
        self.habits.unknown_prompts().chain(self.unclaimed.iter().filter(|id| id.parse::<Rule>().is_err()))
    }

    /// Whether the engine itself decides this rule.
    pub fn claims(&self, rule: &str) -> bool {
        !self.unclaimed.contains(rule)
    }

    pub fn lacks_claim(&self, cites: &[Citation]) -> Option<String> {
        let cite = cites.iter().find(|cite| !self.claims(&cite.rule.0))?;
        Some(format!("the adapter, and not the engine, decides `{}`", cite.rule))
    }

    /// Whether the path is a declared one or lies under one.
    pub fn shows(&self, path: &[&str]) -> bool {
        let is_later = LATER_PATHS.iter().any(|later| path.starts_with(later));
        let covers = |declared: &String| {
            let mut keys = path.iter();
            (!is_later || declared.contains('.'))
                && declared.split('.').all(|own| keys.next().is_some_and(|&key| own == "*" || own == key))
        };
        self.views.0.as_ref().is_none_or(|declared| declared.iter().any(covers))
            && part_behind(path).is_none_or(|part| self.lacks_part(part).is_none())
    }
}

/// The ruling that brings a word of this action into the game. An engine without that ruling need not know the word.
fn ruling_behind(action: &Action) -> Option<Ruling> {
    use Ability::{FreeRevival, RicheseReveal, RicheseTakings, SpecialRevival, WormRide};
    match action {
        Action::Plan(plan) if plan.undialed.is_some() => Some(Ruling::StoneBurnerMixedForcesFixedInPlan),
        Action::Karama(Karama {
            purpose: Purpose::Cancel(FreeRevival | SpecialRevival | WormRide | RicheseTakings | RicheseReveal),
            ..
        }) => Some(Ruling::KaramaUnlistedAdvantagesCancellable),
        _ => None,
    }
}
