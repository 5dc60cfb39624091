//! The scenario that is being written, and the edits that make it.

use std::rc::Rc;

use dune_engine::{Deal, Faction, Set, Start};

use crate::{
    input::diagnostic::Mistake,
    run::{
        engine::NotStarted,
        outcome::Failure,
        player::{Player, Recording, Settings},
    },
    scenario::{Case, RuleId, Scenario, Step, StepKind, deal::Join},
};

#[derive(Clone)]
pub struct Draft {
    /// The file from whose end play goes on.
    pub opened: Option<Rc<Scenario>>,
    start: Start,
    /// What was dealt at the prompt. It comes after what the opened file deals.
    deal: Deal,
    pub title: Option<String>,
    pub cites: Vec<RuleId>,
    /// The opened file's steps, then those that were typed.
    pub steps: Vec<Step>,
}

/// What one `undo` takes back.
#[derive(Clone)]
pub enum Edit {
    Start(Start),
    Deal(Deal),
    Title(String),
    Cite(Vec<RuleId>),
    Step(Step),
}

/// Why a draft does not play to its end.
pub enum Stuck {
    Start(Mistake),
    /// The step with this index failed.
    At(usize, Box<Failure>),
}

impl Draft {
    pub fn new(start: Start) -> Draft {
        Draft { opened: None, start, deal: Deal::default(), title: None, cites: Vec::new(), steps: Vec::new() }
    }

    pub fn after(scenario: Scenario, case: Case) -> Draft {
        let (start, steps) = (scenario.start(case.game), scenario.script(case).cloned().collect());
        Draft { opened: Some(Rc::new(scenario)), steps, ..Draft::new(start) }
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Start(mut start) => (self.deal, self.start) = (std::mem::take(&mut start.deal), start),
            Edit::Deal(deal) => Join::Replace.apply(&mut self.deal, &deal),
            Edit::Title(title) => self.title = Some(title),
            Edit::Cite(rules) => self.cites.extend(rules),
            Edit::Step(step) => {
                if let StepKind::Refused { rules, .. } = &step.kind
                    && let [rule] = &rules[..]
                {
                    self.cites.push(rule.clone());
                }
                self.steps.push(step);
            }
        }
    }

    /// The start, with all that is dealt.
    pub fn start(&self) -> Start {
        let mut start = self.start.clone();
        Join::Extend.apply(&mut start.deal, &self.deal);
        start
    }

    pub fn seated(&self) -> Set<Faction> {
        self.start.factions.iter().map(|&(faction, _)| faction).collect()
    }

    /// Plays it from the start.
    ///
    /// # Errors
    /// The start is no game, or a step fails.
    pub fn play(&self) -> Result<Player<'static>, Stuck> {
        let settings = Settings { recording: Recording::Events, ..Settings::default() };
        let mut player = Player::start(settings, self.start(), false).map_err(|error| match error {
            NotStarted::Invalid { reason, .. } => Stuck::Start(Mistake::new(reason)),
            NotStarted::Broke(broke) => Stuck::Start(Mistake::new(format!("the engine broke: {}", broke.0))),
        })?;
        for (index, step) in self.steps.iter().enumerate() {
            let failure = |fault: Box<_>| Box::new(Failure { step: Some(step.clone()), fault: *fault });
            player.step(step).map_err(|fault| Stuck::At(index, failure(fault)))?;
        }
        Ok(player)
    }
}
