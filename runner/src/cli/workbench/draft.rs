//! The scenario that is being written, and the edits that make it.

use std::{collections::BTreeMap, rc::Rc};

use dune_engine::{Deal, Faction, Ruling, Set, Start};

use crate::{
    explore::reach::{Stretch, Way},
    input::{diagnostic::Diagnostic, text::TextFile},
    run::{
        engine::NotStarted,
        outcome::{Failure, Fault},
        player::{Hindsight, Recording, ScriptPlayer, Settings},
    },
    scenario::{
        Case, Opening, RuleId, Scenario, ScriptStep,
        deal::DealMerge,
        rulings::{self, Departure},
    },
};

#[derive(Clone)]
pub struct Draft {
    /// The scenario that was opened, if play continues from the end of a file.
    pub opened: Option<Rc<Scenario>>,
    start: Start,
    /// Where the table departs from our defaults. The start's own rulings win.
    pub table: Rc<[Departure]>,
    /// What was dealt at the prompt. It comes after what the opened file deals.
    deal: Deal,
    pub title: Option<String>,
    pub cites: Vec<RuleId>,
    /// The opened file's steps, then those that were typed.
    pub steps: Vec<ScriptStep>,
    /// The comments that `reach` has put over steps, by the step's index.
    pub captions: BTreeMap<usize, String>,
}

/// What one `undo` takes back.
#[derive(Clone)]
pub enum DraftEdit {
    Start(Start),
    Deal(Deal),
    Title(String),
    Cite(Vec<RuleId>),
    Step(ScriptStep),
    Reach(Way),
}

/// Why a draft does not play to its end.
pub enum DraftError {
    Start(Diagnostic),
    /// The step with this index failed.
    At(usize, Box<Failure>),
}

impl Draft {
    pub fn new(start: Start) -> Draft {
        Draft {
            opened: None,
            start,
            table: Rc::default(),
            deal: Deal::default(),
            title: None,
            cites: Vec::new(),
            steps: Vec::new(),
            captions: BTreeMap::new(),
        }
    }

    pub fn after(scenario: Scenario, case: Case) -> Draft {
        let (start, steps) = (scenario.start(case.game), scenario.script(case).cloned().collect());
        Draft { opened: Some(Rc::new(scenario)), steps, ..Draft::new(start) }
    }

    pub fn edit(&mut self, edit: DraftEdit) {
        match edit {
            DraftEdit::Start(mut start) => (self.deal, self.start) = (std::mem::take(&mut start.deal), start),
            DraftEdit::Deal(deal) => DealMerge::Replace.apply(&mut self.deal, &deal),
            DraftEdit::Reach(way) => self.follow(way),
            DraftEdit::Title(title) => self.title = Some(title),
            DraftEdit::Cite(rules) => self.cites.extend(rules),
            DraftEdit::Step(step) => {
                if let Some([rule]) = step.kind.refused_under() {
                    self.cites.push(rule.clone());
                }
                self.steps.push(step);
            }
        }
    }

    /// Takes the deal and the steps of a way to a position.
    fn follow(&mut self, way: Way) {
        DealMerge::FillOpen.apply(&mut self.start.deal, &way.deal);
        self.deal = way.deal;
        DealMerge::DropPrefix.apply(&mut self.deal, &self.start.deal);
        for Stretch { caption, steps } in way.stretches {
            self.captions.insert(self.steps.len(), caption);
            for kind in steps {
                self.steps.push(ScriptStep { number: self.steps.len() + 1, ..ScriptStep::loose(kind) });
            }
        }
    }

    /// Whether the ruling is one of the start's own, and not only the table's.
    pub fn states(&self, ruling: Ruling) -> bool {
        self.start.rulings.contains(&ruling)
    }

    /// The start, with all that is dealt and with the table's rulings.
    pub fn start(&self) -> Start {
        let mut start = rulings::under(self.start.clone(), &self.table);
        DealMerge::Extend.apply(&mut start.deal, &self.deal);
        start
    }

    /// The start and the steps, as a scenario that stands in no file.
    pub fn scenario(&self) -> Scenario {
        let (start, file) = (self.start(), TextFile::new("", ""));
        let opening = Opening { games: vec![start.game], start, file: file.clone(), keys: Vec::new() };
        Scenario::of(file, opening, self.steps.clone())
    }

    pub fn seated(&self) -> Set<Faction> {
        self.start.factions.iter().map(|&(faction, _)| faction).collect()
    }

    /// Plays the draft from its start.
    ///
    /// # Errors
    /// The start is invalid, or a step fails.
    pub fn play(&self) -> Result<ScriptPlayer<'static>, DraftError> {
        let settings = Settings { recording: Recording::Events, ..Settings::default() };
        let mut player = ScriptPlayer::start(settings, self.start(), false).map_err(|error| match error {
            NotStarted::Invalid { reason, .. } => DraftError::Start(Diagnostic::new(reason)),
            NotStarted::EngineError(error) => DraftError::Start(Diagnostic::new(format!("the engine broke: {error}"))),
        })?;
        for (index, step) in self.steps.iter().enumerate() {
            player.step(step).map_err(|fault| DraftError::At(index, self.failure(index, step, *fault)))?;
        }
        Ok(player)
    }

    /// The failure of a step that comes after the first `played` of the draft, with any window that it missed.
    pub fn failure(&self, played: usize, step: &ScriptStep, fault: Fault) -> Box<Failure> {
        let hindsight = Hindsight::new(self.start(), &[], &self.steps[..played]);
        let fault = hindsight.explain(std::slice::from_ref(step), step, &fault).unwrap_or(fault);
        Box::new(Failure { step: Some(step.clone()), fault })
    }
}
