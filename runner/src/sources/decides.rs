//! What `sources/decides.yaml` holds: what each rule decides and reads. `sources/README.md` describes each field.

use std::collections::BTreeMap;

use dune_engine::{Faction, Phase, PromptName, Rule, Verb};
use serde::Deserialize;

/// The whole file.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decisions {
    #[serde(default)]
    pub actions: BTreeMap<Verb, Needs>,
    #[serde(default)]
    pub occasions: Vec<Occasion>,
    #[serde(default)]
    pub rules: BTreeMap<String, Decides>,
}

/// The values that settle whether an action is accepted, whichever rule judges it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Needs {
    /// Anyone's values.
    #[serde(default)]
    pub reads: Vec<Subject>,
    /// The actor's own.
    #[serde(default)]
    pub reads_own: Vec<Subject>,
}

/// A point at which some rules would apply if the values that they read were otherwise.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Occasion {
    /// The phase in which it comes. None is any.
    pub phase: Option<Phase>,
    /// It comes where one of these is applied. Empty is anywhere.
    pub with: Vec<Rule>,
    /// Whether it comes only once the script has played an action.
    pub after_action: bool,
    /// The rules that might apply.
    pub rules: Vec<Rule>,
}

/// What one rule directly decides, and from what.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Decides {
    /// The values that it changes, or keeps from changing.
    pub values: Vec<Subject>,
    /// The one faction whose values it can touch, among those that a faction owns.
    pub of: Option<Faction>,
    /// Whether it is about a battle's forces, and so leaves alone those of other factions in other territories.
    pub battlefield: bool,
    /// The values of which it decides only who sees them.
    pub sight: Vec<Subject>,
    /// The actions that it allows or forbids.
    pub verbs: Vec<Verb>,
    /// The prompts of which it decides whether they open, or for whom.
    pub prompts: Vec<PromptName>,
    /// The values, anyone's, on which its outcome depends.
    pub reads: Vec<Subject>,
    /// The same, where only those of the faction concerned matter.
    pub reads_own: Vec<Subject>,
}

/// A kind of value that a view shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Turn,
    Phase,
    Storm,
    NextStorm,
    NextSpice,
    Order,
    Queue,
    MapSpice,
    ShieldWall,
    Inflation,
    Discards,
    SpiceCards,
    Truthtrance,
    Auction,
    AuctionCard,
    Battle,
    Plans,
    BattleWinner,
    Audit,
    Winners,
    Allies,
    Prediction,
    KwisatzHaderach,
    Cache,
    NoField,
    MobileStronghold,
    FaceDancers,
    RevivalTerms,
    TechTokens,
    Spice,
    Forces,
    Hand,
    Leaders,
    Traitors,
}

impl Subject {
    /// Whether each faction has its own, so that a rule about one faction's leaves another's alone.
    pub fn is_owned(self) -> bool {
        matches!(self, Subject::Spice | Subject::Forces | Subject::Hand | Subject::Leaders | Subject::Traitors)
    }

    /// In a player's words.
    pub fn words(self) -> &'static str {
        match self {
            Subject::Turn => "the turn",
            Subject::Phase => "the phase",
            Subject::Storm => "the storm",
            Subject::NextStorm => "the next storm card",
            Subject::NextSpice => "the next spice card",
            Subject::Order => "storm order",
            Subject::Queue => "the queue",
            Subject::MapSpice => "spice on the map",
            Subject::ShieldWall => "the Shield Wall",
            Subject::Inflation => "the Inflation token",
            Subject::Discards => "the treachery discards",
            Subject::SpiceCards => "the spice discards",
            Subject::Truthtrance => "the Truthtrance",
            Subject::Auction => "the auction",
            Subject::AuctionCard => "the card up for auction",
            Subject::Battle => "the battle's place or aggressor",
            Subject::Plans => "a battle plan",
            Subject::BattleWinner => "the battle's winner",
            Subject::Audit => "the audit",
            Subject::Winners => "the winners",
            Subject::Allies => "an ally",
            Subject::Prediction => "the prediction",
            Subject::KwisatzHaderach => "the Kwisatz Haderach",
            Subject::Cache => "the cache",
            Subject::NoField => "the No-Field token",
            Subject::MobileStronghold => "the Hidden Mobile Stronghold",
            Subject::FaceDancers => "the Face Dancers",
            Subject::RevivalTerms => "the Tleilaxu's terms of revival",
            Subject::TechTokens => "the Tech Tokens",
            Subject::Spice => "spice",
            Subject::Forces => "forces",
            Subject::Hand => "hand",
            Subject::Leaders => "leaders",
            Subject::Traitors => "traitors",
        }
    }
}
