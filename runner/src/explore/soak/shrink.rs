//! Makes a failing game short: whatever is not needed to show the fault gives way to the least that can be done.

use dune_engine::{Alliances, Game, PromptKind, Start};

use super::{
    attempt::{Attempt, Depth, Fault},
    record::{Cue, Finding, Point, Step, deeds},
};
use crate::{
    explore::bots::{Dice, Play},
    input::panics::catch_panic,
    run::checks::{Subject, act, least_answer},
};

/// A replay that takes more steps has lost its way.
const MOST_STEPS: usize = 20_000;
/// How many of an offer's actions are tried in search of one that is refused.
const PICKS: usize = 200;

/// An action to try when its cue holds, once it has held `after` times.
#[derive(Clone)]
struct Wish {
    cue: Cue,
    after: usize,
    attempt: Attempt,
}

/// A game to try. Its last wish is the culprit.
#[derive(Clone)]
struct Draft {
    start: Start,
    wishes: Vec<Wish>,
}

/// The shortest game found that shows a like fault, or else the game as it was.
pub fn shrink<G: Subject>(finding: Finding) -> Finding {
    let Some(culprit) = finding.culprit.clone().filter(|_| finding.fault != Fault::Endless) else { return finding };
    let (deeds, idle) = deeds(&finding.steps);
    let wishes = deeds.into_iter().chain([(idle, culprit.0, culprit.1)]).map(|(idle, at, attempt)| {
        let cue = Cue::of(at, attempt.faction);
        Wish { cue, after: idle.iter().filter(|step| cue.holds_at(step.at)).count(), attempt }
    });
    let draft = Draft { start: finding.start.clone(), wishes: wishes.collect() };
    let mut search = Search { draft, finding, replay: replay::<G> };
    while search.simpler_start() | search.fewer_turns() | search.fewer_actions() {}
    search.finding
}

struct Search {
    draft: Draft,
    finding: Finding,
    replay: fn(&Draft, &Fault) -> Option<Finding>,
}

impl Search {
    /// Keeps a change if the fault still shows.
    fn keeps(&mut self, change: impl FnOnce(&mut Draft)) -> bool {
        let mut draft = self.draft.clone();
        change(&mut draft);
        let Ok(Some(finding)) = catch_panic(|| (self.replay)(&draft, &self.finding.fault)) else { return false };
        (self.draft, self.finding) = (draft, finding);
        true
    }

    fn simpler_start(&mut self) -> bool {
        let Start { factions, rulings, alliances, decks, .. } = self.draft.start.clone();
        let mut gained = false;
        for (faction, _) in factions {
            gained |= self.keeps(|draft| {
                draft.start.factions.retain(|(seated, _)| *seated != faction);
                draft.drop_wishes(|wish| wish.attempt.faction == faction);
            });
        }
        for ruling in rulings {
            gained |= self.keeps(|draft| draft.start.rulings.retain(|chosen| *chosen != ruling));
        }
        let usual = Alliances::default();
        gained |= alliances != usual && self.keeps(|draft| draft.start.alliances = usual);
        gained | (!decks.is_empty() && self.keeps(|draft| draft.start.decks.clear()))
    }

    fn fewer_turns(&mut self) -> bool {
        let last = self.draft.wishes.last().map_or(0, |wish| wish.cue.turn);
        (1..last).rev().fold(false, |gained, turn| {
            gained
                | self.keeps(|draft| {
                    draft.drop_wishes(|wish| wish.cue.turn == turn);
                    draft.wishes.iter_mut().filter(|wish| wish.cue.turn > turn).for_each(|wish| wish.cue.turn -= 1);
                })
        })
    }

    /// Drops runs of actions, ever shorter ones, and the later ones first since they may depend on the earlier.
    fn fewer_actions(&mut self) -> bool {
        let before = self.draft.wishes.len();
        let mut run = before;
        while run > 0 {
            let mut end = self.draft.wishes.len() - 1;
            while end > 0 {
                let from = end.saturating_sub(run);
                self.keeps(|draft| drop(draft.wishes.drain(from..end)));
                end = from;
            }
            run /= 2;
        }
        for index in 0..self.draft.wishes.len() {
            if self.draft.wishes[index].after > 0 {
                self.keeps(|draft| draft.wishes[index].after = 0);
            }
        }
        self.draft.wishes.len() < before
    }
}

impl Draft {
    /// Never drops the culprit.
    fn drop_wishes(&mut self, unwanted: impl Fn(&Wish) -> bool) {
        let culprit = self.wishes.pop();
        self.wishes.retain(|wish| !unwanted(wish));
        self.wishes.extend(culprit);
    }
}

/// Plays the draft. A wish that is refused, or whose cue never comes, is left out.
fn replay<G: Subject>(draft: &Draft, wanted: &Fault) -> Option<Finding> {
    let mut game = G::wrap(Game::new(&draft.start).ok()?);
    let mut steps = Vec::new();
    let (culprit, wishes) = draft.wishes.split_last()?;
    for wish in wishes {
        let Attempt { faction, action, .. } = &wish.attempt;
        if let Some(at) = idle_until(&mut game, wish, &mut steps)
            && act(&mut game, *faction, action).is_ok()
        {
            steps.push(Step { at, play: Play::Act(*faction, action.clone()) });
        }
    }
    let at = idle_until(&mut game, culprit, &mut steps)?;
    if !game.game().factions().contains(culprit.attempt.faction) {
        return None;
    }
    let attempt = match wanted {
        Fault::OfferRefused(_) => refused_offer(&game, &culprit.attempt)?,
        _ => Attempt { offered: false, ..culprit.attempt.clone() },
    };
    let outcome = catch_panic(|| attempt.make(&mut game, Depth::Full));
    let fault = outcome.map_or_else(|broke| Some(Fault::Panic(broke.0)), Result::err)?;
    fault.is_like(wanted).then(|| Finding { start: draft.start.clone(), steps, culprit: Some((at, attempt)), fault })
}

/// Does the least until the wish's cue comes, or its phase is over.
fn idle_until(game: &mut impl Subject, wish: &Wish, steps: &mut Vec<Step>) -> Option<Point> {
    let mut held = 0;
    while steps.len() < MOST_STEPS {
        let at = Point::of(game).filter(|at| (at.turn, at.phase) <= (wish.cue.turn, wish.cue.phase))?;
        held += usize::from(wish.cue.holds_at(at));
        if held > wish.after {
            return Some(at);
        }
        let play = if at.prompt.kind() == PromptKind::Decision {
            // The wish's own faction answers last, so that its cue still holds when the others are done.
            let faction = at.prompt.factions.iter().min_by_key(|faction| Some(*faction) == wish.cue.faction)?;
            let action = least_answer(game, at.prompt, faction)?;
            act(game, faction, &action).ok()?;
            Play::Act(faction, action)
        } else {
            game.let_pass().ok()?;
            Play::LetPass
        };
        steps.push(Step { at, play });
    }
    None
}

/// An action of the culprit's verb that this game both offers and refuses.
fn refused_offer(game: &impl Subject, culprit: &Attempt) -> Option<Attempt> {
    let choices = game.options_for(culprit.faction, culprit.action.verb());
    let mut dice = Dice::new(0, 0);
    let mut picks = (0..PICKS).filter_map(|_| dice.pick(&choices));
    let action = picks.find(|action| act(&mut game.clone(), culprit.faction, action).is_err())?;
    Some(Attempt { action, ..culprit.clone() })
}
