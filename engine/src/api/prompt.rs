//! What the game is waiting for.

use serde::{Deserialize, Serialize};

use super::forms::{Form, Key, Keys, written_as};
use crate::pieces::Faction;
use crate::set::Set;
use crate::verbs::{Action, PromptName};

ids! {
    /// Whether anyone has to answer a prompt.
    pub enum PromptKind("kind of prompt") { Decision = "decision", Window = "window", PhaseStart = "phase-start" }
}

/// Identifies one occurrence of a prompt. It changes with every action accepted and every window that goes by.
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

written_as! {
    Prompt => Form::Keys(Keys::of(vec![
        Key::optional::<PromptName>("name", "Which prompt it is."),
        Key::optional::<Set<Faction>>("factions", "Who has yet to answer."),
    ])),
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

    /// Whether the prompt names this faction and this action is an answer to it. The action may still be illegal.
    pub fn takes(&self, faction: Faction, action: &Action) -> bool {
        self.factions.contains(faction) && self.name.lists(action)
    }
}
