//! What the game is waiting for.

use std::borrow::Cow;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Action, Karama, Purpose, SpecialKarama, Verb};
use crate::ids::UnknownId;
use crate::pieces::{Ability, Faction};
use crate::set::Set;

ids! {
    /// Whether anyone has to answer a prompt.
    pub enum PromptKind("kind of prompt") { Decision = "decision", Window = "window", PhaseStart = "phase-start" }
}

/// Declares [`PromptName`] with each prompt's kind and verbs.
macro_rules! prompts {
    ($($id:literal $variant:ident: $kind:ident [$($verb:ident),*],)*) => {
        /// The name of a prompt.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum PromptName {
            $(#[doc = concat!("`", $id, "`")] $variant,)*
            /// `cancel-ABILITY`
            Cancel(Ability),
        }

        impl PromptName {
            /// Every name.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$variant),*].into_iter().chain(Ability::ALL.iter().copied().map(Self::Cancel))
            }

            /// The word for it in scenarios and views.
            pub fn id(self) -> Cow<'static, str> {
                match self {
                    $(Self::$variant => $id.into(),)*
                    Self::Cancel(ability) => format!("cancel-{ability}").into(),
                }
            }

            /// Whether anyone has to answer it.
            pub fn kind(self) -> PromptKind {
                match self {
                    $(Self::$variant => PromptKind::$kind,)*
                    Self::Cancel(_) => PromptKind::Window,
                }
            }

            /// The verbs that answer it.
            pub fn verbs(self) -> &'static [Verb] {
                match self {
                    $(Self::$variant => &[$(Verb::$verb),*],)*
                    Self::Cancel(_) => &[Verb::Karama],
                }
            }
        }

        impl FromStr for PromptName {
            type Err = UnknownId;

            fn from_str(id: &str) -> Result<Self, UnknownId> {
                match id {
                    $($id => Ok(Self::$variant),)*
                    _ => (id.strip_prefix("cancel-").and_then(|ability| ability.parse().ok()).map(Self::Cancel))
                        .ok_or_else(|| UnknownId::new("prompt", id)),
                }
            }
        }
    };
}

prompts! {
    "phase-start" PhaseStart: PhaseStart [],
    "predict" Predict: Decision [Predict],
    "keep-traitor" KeepTraitor: Decision [KeepTraitor],
    "place" Place: Decision [Place],
    "dial" Dial: Decision [Dial],
    "storm-cards" StormCards: Window [WeatherControl, FamilyAtomics],
    "jubba-cloak" JubbaCloak: Window [JubbaCloak],
    "storm-losses" StormLosses: Window [TakeLosses],
    "send-worm" SendWorm: Window [SendWorm],
    "nexus" Nexus: Decision [Ally, BreakAlliance, Done],
    "ride" Ride: Window [Ride],
    "charity" Charity: Decision [ClaimCharity, Done],
    "black-market" BlackMarket: Window [BlackMarket],
    "cache-auction" CacheAuction: Decision [CacheAuction],
    "offer" Offer: Decision [Offer],
    "bid" Bid: Decision [Bid, Pass, Karama],
    "unsold" Unsold: Decision [Unsold],
    "revival" Revival: Decision [Revive, Done],
    "guild-timing" GuildTiming: Window [TakeTurn],
    "shipment" Shipment: Decision [Ship, Move, Hajr, Ornithopter, Kulon, Wait, Done],
    "stop-shipment" StopShipment: Window [SpecialKarama],
    "intrusion" Intrusion: Window [BecomeAdvisors],
    "accompany" Accompany: Window [Accompany],
    "fight" Fight: Decision [Fight],
    "voice" Voice: Window [Voice],
    "prescience" Prescience: Window [Prescience],
    "disclose" Disclose: Decision [Disclose],
    "see-plan" SeePlan: Window [SpecialKarama],
    "plan" Plan: Decision [Plan],
    "late-cards" LateCards: Window [PortableSnooper, PoisonTooth],
    "stone-burner" StoneBurner: Decision [StoneBurner],
    "undialed" Undialed: Window [Undialed],
    "call-traitor" CallTraitor: Window [CallTraitor],
    "aggressor" Aggressor: Window [],
    "battle-losses" BattleLosses: Window [TakeLosses],
    "discard" Discard: Window [Discard],
    "capture" Capture: Window [Capture],
    "captive" Captive: Decision [Captive],
    "audit" Audit: Window [Audit],
    "buy-off-audit" BuyOffAudit: Window [BuyOffAudit],
    "inflation" Inflation: Window [Inflation],
    "phase-end" PhaseEnd: Window [Sell, Trade],
    "semuta-drug" SemutaDrug: Window [SemutaDrug],
    "answer" Answer: Decision [Answer],
    "take-card" TakeCard: Decision [TakeCard],
    "return-cards" ReturnCards: Decision [ReturnCards],
}

by_id!(PromptName);

impl PromptName {
    /// Whether this action is an answer to the prompt, legal or not. No any-time action is.
    pub fn lists(self, action: &Action) -> bool {
        match action {
            Action::Karama(Karama { purpose: Purpose::Cancel(ability), .. }) => self == Self::Cancel(*ability),
            Action::Karama(Karama { purpose: Purpose::Buy, .. }) => self == Self::Bid,
            Action::SpecialKarama(SpecialKarama::Stop { .. }) => self == Self::StopShipment,
            Action::SpecialKarama(SpecialKarama::See { .. }) => self == Self::SeePlan,
            Action::Karama(_) | Action::SpecialKarama(_) => false,
            _ => self.verbs().contains(&action.verb()),
        }
    }
}

/// Tells one prompt from the next. It changes with every action accepted and every window that goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PromptId(pub(crate) u32);

/// What the game waits for. It is the same for every viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prompt {
    /// Which prompt this is.
    pub name: PromptName,
    /// Who has yet to answer. A phase start names nobody.
    pub factions: Set<Faction>,
}

impl Prompt {
    /// A prompt of this name for these factions.
    pub fn new(name: PromptName, factions: Set<Faction>) -> Self {
        Self { name, factions }
    }

    /// Whether anyone has to answer it.
    pub fn kind(&self) -> PromptKind {
        self.name.kind()
    }

    /// Whether it names this faction and lists this action, legal or not.
    pub fn takes(&self, faction: Faction, action: &Action) -> bool {
        self.factions.contains(faction) && self.name.lists(action)
    }
}
