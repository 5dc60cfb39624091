//! Whose knowledge a story is told with, and what must therefore be left out of it.

use dune_engine::{Action, Faction, Happening, Start, Viewer};

use crate::{
    input::{diagnostic::Diagnostic, text::joined},
    report::style::{FAINT, paint},
    run::{
        engine::ReportedEvent,
        outcome::{Exchange, Failure, Fault, IdleStop},
    },
    scenario::{ScriptStep, StepKind, write},
};

/// Whose knowledge is told: one viewer's, or all that there is to know.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Perspective(pub Option<Viewer>);

impl Perspective {
    /// Checks that the viewer is in the game, and returns the perspective.
    ///
    /// # Errors
    /// The viewer is a faction that `start` does not seat.
    pub fn seated_in(self, start: &Start) -> Result<Perspective, Diagnostic> {
        let seated = || start.factions.iter().map(|&(faction, _)| faction);
        match self.0 {
            Some(Viewer::Faction(faction)) if seated().all(|own| own != faction) => {
                let help = format!("the factions in this game are {}", joined(seated(), ", "));
                Err(Diagnostic::new(format!("`{faction}` is not seated")).help(help))
            }
            _ => Ok(self),
        }
    }

    pub fn may_see(self, event: &ReportedEvent) -> bool {
        self.0.is_none_or(|viewer| event.audience.includes(viewer))
    }

    /// Whether this perspective knows everything that `viewer` knows.
    pub fn knows_all_of(self, viewer: impl Into<Viewer>) -> bool {
        let viewer = viewer.into();
        viewer == Viewer::Public || self.0.is_none_or(|own| own == viewer)
    }

    /// The events of these exchanges that this perspective may see.
    pub fn known_events<'a>(self, exchanges: impl IntoIterator<Item = &'a Exchange>) -> Vec<Happening> {
        let events = exchanges.into_iter().flat_map(|exchange| &exchange.events);
        events.filter(|event| self.may_see(event)).map(|event| event.what).collect()
    }

    /// An action that was accepted, without its arguments if they are secret.
    pub(super) fn action(self, faction: Faction, action: &Action, exchange: &Exchange) -> String {
        let acted = Happening::Acted { faction, verb: action.verb() };
        if self.knows_all_of(faction) || self.known_events([exchange]).contains(&acted) {
            write::act(faction, action)
        } else {
            format!("{faction} {}, in secret", action.verb())
        }
    }

    /// The step as it is written, without what this perspective may not know.
    pub fn step(self, step: &ScriptStep, exchanges: &[Exchange]) -> Vec<String> {
        match (&step.kind, exchanges.last()) {
            (StepKind::Act { faction, action }, Some(exchange)) => vec![self.action(*faction, action, exchange)],
            (StepKind::Act { faction, .. } | StepKind::Refused { faction, .. }, _) if !self.knows_all_of(*faction) => {
                vec![format!("{faction} tries something, in secret")]
            }
            (StepKind::Expect(expected), _) => {
                let known: Vec<_> = expected.iter().filter(|it| self.knows_all_of(it.viewer)).cloned().collect();
                let rest = (known.len() < expected.len()).then(|| paint(FAINT, "  # and values in other views"));
                write::step(&StepKind::Expect(known)).into_iter().chain(rest).collect()
            }
            (kind, _) => write::step(kind),
        }
    }

    /// The failure without what this perspective may not know. None if nothing is left of it.
    pub fn failure(self, failure: &Failure) -> Option<Failure> {
        let mut known = failure.clone();
        let may_know = match (&mut known.fault, failure.step.as_ref().map(|step| &step.kind)) {
            (Fault::Differs { differences, .. }, _) => {
                differences.retain(|it| self.knows_all_of(it.expected.viewer));
                !differences.is_empty()
            }
            (Fault::Misdeal(_) | Fault::Violation(_) | Fault::NotApplied(_) | Fault::OtherGrounds { .. }, _) => {
                self.0.is_none()
            }
            (Fault::Stopped { why: IdleStop::Refused(faction, ..), .. }, _) => self.knows_all_of(*faction),
            (Fault::Stopped { options, .. }, _) => {
                options.retain(|(faction, _)| self.knows_all_of(*faction));
                true
            }
            (_, Some(StepKind::Act { faction, .. } | StepKind::Refused { faction, .. })) => self.knows_all_of(*faction),
            _ => true,
        };
        may_know.then_some(known)
    }
}
