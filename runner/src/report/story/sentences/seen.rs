//! A scene as one perspective knows it.

use std::collections::BTreeSet;

use dune_engine::{Action, Faction, Happening, Rule, SpecialKarama, Verb, Viewer};
use serde::de::DeserializeOwned;

use crate::{
    report::story::perspective::Perspective,
    run::{
        outcome::{Scene, SceneKind},
        recorded_views::{FactChange, Section, TableViews},
    },
};

pub(super) struct Seen<'a> {
    pub scene: &'a Scene,
    pub perspective: Perspective,
    /// The events that it may know.
    pub events: Vec<Happening>,
    /// The facts that may have changed for it.
    changed: BTreeSet<(Section, &'a str)>,
}

impl<'a> Seen<'a> {
    pub fn new(scene: &'a Scene, changes: &[FactChange<'a>], perspective: Perspective) -> Seen<'a> {
        let events = scene.events.iter().filter(|event| perspective.may_see(event)).map(|event| event.what).collect();
        let changed =
            changes.iter().filter(|it| perspective.knows_all_of(it.viewer)).map(|it| (it.section, it.key)).collect();
        Seen { scene, perspective, events, changed }
    }

    /// A fact before the scene. None if it is hidden, or is no such value.
    pub fn before<T: DeserializeOwned>(&self, section: Section, key: &str) -> Option<T> {
        read(&self.scene.before, self.perspective.0, section, key)
    }

    /// A fact after the scene. None if it is hidden, or is no such value.
    pub fn after<T: DeserializeOwned>(&self, section: Section, key: &str) -> Option<T> {
        read(&self.scene.after, self.perspective.0, section, key)
    }

    /// The old and the new value of a fact that has changed, if both are known.
    pub fn change<T: DeserializeOwned + PartialEq>(&self, section: Section, key: &str) -> Option<(T, T)> {
        let values = self.has_changed(section, key).then(|| self.before(section, key).zip(self.after(section, key)));
        values.flatten().filter(|(old, new)| old != new)
    }

    /// The new value of a fact that has changed, even if the old one was hidden.
    pub fn learned<T: DeserializeOwned>(&self, section: Section, key: &str) -> Option<T> {
        self.has_changed(section, key).then(|| self.after(section, key)).flatten()
    }

    /// The items that a faction's list has gained, duplicates counted. None if there are none.
    pub fn gained<T: DeserializeOwned + PartialEq>(&self, faction: Faction, key: &str) -> Option<Vec<T>> {
        let (old, mut new) = self.change::<Vec<T>>(Section::Faction(faction), key)?;
        for item in old {
            new.iter().position(|own| *own == item).map(|index| new.remove(index));
        }
        Some(new).filter(|new| !new.is_empty())
    }

    pub fn has_changed(&self, section: Section, key: &str) -> bool {
        self.changed.contains(&(section, key))
    }

    /// The keys of a section's facts that have changed.
    pub fn changed_in(&self, section: Section) -> impl Iterator<Item = &'a str> {
        self.changed.iter().filter(move |(own, _)| *own == section).map(|(_, key)| *key)
    }

    pub fn applies(&self, rule: Rule) -> bool {
        self.events.contains(&Happening::Applied(rule))
    }

    /// The verb of the scene's [action](Seen::action).
    pub fn verb(&self) -> Option<Verb> {
        self.action().map(|(_, action)| action.verb())
    }

    /// The scripted action that the scene shows, if it was accepted.
    pub fn action(&self) -> Option<(Faction, &'a Action)> {
        match &self.scene.kind {
            SceneKind::Action { faction, action, .. } => Some((*faction, action)),
            _ => None,
        }
    }

    /// What a faction does in the scene: by the script, or else last by idle play.
    pub fn verb_of(&self, faction: Faction) -> Option<Verb> {
        let idled = self.scene.idled.iter().rev().map(|(actor, action)| (*actor, action));
        self.action().into_iter().chain(idled).find(|(actor, _)| *actor == faction).map(|(_, action)| action.verb())
    }

    /// Whether the arguments of an accepted action are known.
    pub fn hears(&self, faction: Faction, action: &Action) -> bool {
        let acted = Happening::Acted { faction, verb: action.verb() };
        let event = self.scene.events.iter().find(|event| event.what == acted);
        self.perspective.knows_all_of(faction)
            || event.map_or_else(|| self.is_surely_public(faction, action), |event| self.perspective.may_see(event))
    }

    /// For another engine, which does not say who hears an action.
    fn is_surely_public(&self, faction: Faction, action: &Action) -> bool {
        let differs = |key| {
            let [old, new] =
                [&self.scene.before, &self.scene.after].map(|it| it.fact(None, Section::Faction(faction), key));
            old != new
        };
        let is_sealed = || differs("sealed-bid") || differs("shown-bid");
        match action {
            Action::Ship(shipment) => shipment.no_field.is_none(),
            Action::Bid(bid) => !bid.karama && !is_sealed(),
            Action::Pass => !is_sealed(),
            Action::SpecialKarama(power) => !matches!(power, SpecialKarama::Buy { .. }),
            _ => action.verb().declared().audience == "everyone",
        }
    }
}

fn read<T: DeserializeOwned>(views: &TableViews, viewer: Option<Viewer>, section: Section, key: &str) -> Option<T> {
    T::deserialize(&*views.fact(viewer, section, key)).ok()
}
