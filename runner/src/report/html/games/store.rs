//! Where the games of a report are kept until its script is written.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{files::Files, frames::Frame, shared_values::SharedValues};
use crate::run::{
    outcome::KeptScenes,
    scenes::{SceneKeeper, Stretch},
};

/// The threads that play the files put each case's frames here, and the report adds the rest.
#[derive(Default)]
pub struct GameStore(Mutex<SharedValues>);

impl GameStore {
    pub(super) fn values(&self) -> MutexGuard<'_, SharedValues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SceneKeeper for GameStore {
    /// Keeps a *part*: the frames, and the three numbers of the place of each step that ends in them.
    fn keep(&self, &Stretch { scenario, scenes, mut shown, failures }: &Stretch) -> KeptScenes {
        let mut frames = Vec::new();
        for scene in scenes {
            let frame = Frame::new(scene, shown, scenario, failures);
            frames.push(frame.add_to(&mut self.values()));
            shown = scene.picture(shown);
        }
        let (files, mut shared) = (Files::of(scenario), self.values());
        let of_steps = scenes.iter().filter(|scene| scene.is_the_steps_own());
        let places = of_steps.flat_map(|scene| files.place_of(scene.step.as_deref()));
        let places: Vec<_> = places.map(|number| shared.number(number)).collect();
        let fields = [("frames", shared.list(&frames)), ("places", shared.list(&places))];
        KeptScenes(shared.map(&fields).0)
    }
}
