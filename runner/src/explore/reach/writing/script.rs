//! Writes inputs as the fewest steps that play them. The script player is the judge of what a step does: each is tried
//! on it, and kept if the game then stands as it should.

use dune_engine::{Game, Phase, PromptKind, PromptName, Start};

use crate::{
    run::{
        engine::{GameInput, GamePoint},
        player::{ScriptPlayer, idle_answer},
    },
    scenario::{ScriptStep, StepKind, Until},
};

/// The steps that play some inputs.
pub struct WrittenSteps<'a> {
    player: ScriptPlayer<'static>,
    inputs: &'a [GameInput],
    /// The game before each input, and after the last.
    pub games: Vec<Game>,
    /// How many inputs the steps so far have played.
    played: usize,
    /// Each step, with how many inputs have been played once it is over.
    pub steps: Vec<(StepKind, usize)>,
}

impl<'a> WrittenSteps<'a> {
    /// The steps from where `player` stands through these inputs, up to where `last` will stop after them.
    pub fn write(player: ScriptPlayer<'static>, start: &Start, inputs: &'a [GameInput], last: Until) -> Option<Self> {
        let mut games = vec![player.game().own_game()?.clone()];
        for input in inputs {
            let mut game = games.last()?.clone();
            input.on(&mut game).ok()?;
            game.take_events();
            games.push(game);
        }
        let mut script = WrittenSteps { player, inputs, games, played: 0, steps: Vec::new() };
        for (index, input) in inputs.iter().enumerate() {
            if let GameInput::Act(faction, action) = input
                && !is_idle(&script.games[index], start, input)
            {
                script.go_to(index, StepKind::Act { faction: *faction, action: action.clone() }, index + 1)?;
            }
        }
        script.go_to(inputs.len(), StepKind::Until(last), inputs.len())?;
        script.steps.pop();
        Some(script)
    }

    /// Adds `step`, which begins before input `point` and ends before input `end`, and whatever must come before it.
    fn go_to(&mut self, point: usize, step: StepKind, end: usize) -> Option<()> {
        loop {
            let leads = self.untils(point).into_iter().map(StepKind::Until);
            let ways = [vec![step.clone()]].into_iter().chain(leads.map(|lead| vec![lead, step.clone()]));
            let mut ways = ways.filter_map(|steps| self.try_steps(steps, end));
            if let Some(way) = ways.find(|(_, steps)| steps.last().is_some_and(|last| last.1 == end)) {
                drop(ways);
                return self.keep(way);
            }
            drop(ways);
            let nearer = self.nearer_to(point)?;
            self.keep(nearer)?;
        }
    }

    /// One step that goes as far towards input `point` as any.
    fn nearer_to(&self, point: usize) -> Option<Tried> {
        let between = || self.played + 1..point;
        let is_nexus = |index: &usize| self.games[*index].prompt().is_some_and(|it| it.name == PromptName::Nexus);
        let last_answer = between().rev().find(|index| matches!(self.inputs[*index], GameInput::Act(..)));
        let stops = [Some(point), last_answer, between().find(is_nexus), Some(self.played + 1)];
        let spelt_out = match self.inputs.get(self.played)? {
            GameInput::Act(faction, action) => StepKind::Act { faction: *faction, action: action.clone() },
            GameInput::LetPass => StepKind::Skip(self.games[self.played].prompt()?.name),
        };
        let untils = stops.into_iter().flatten().flat_map(|stop| self.untils(stop)).map(StepKind::Until);
        let tried = [spelt_out].into_iter().chain(untils).filter_map(|step| self.try_steps(vec![step], point));
        let ends = |tried: &Tried| tried.1.last().map_or(0, |last| last.1);
        tried.filter(|tried| ends(tried) > self.played).min_by_key(|tried| std::cmp::Reverse(ends(tried)))
    }

    /// Each `until` that holds before input `point`, the plainest first, and then the start of its turn.
    fn untils(&self, point: usize) -> Vec<Until> {
        let (now, at) = (self.player.point(), GamePoint::of(&self.games[point]));
        let turn = (at.turn > now.turn.max(1)).then_some(at.turn);
        let asked = at.prompt.filter(|it| it.kind() == PromptKind::Decision).map(|it| it.factions).unwrap_or_default();
        let actor = if let Some(GameInput::Act(faction, _)) = self.inputs.get(point) { Some(*faction) } else { None };
        let faction = actor.filter(|actor| asked.contains(*actor)).or(asked.iter().next());
        let (phase, prompt) = (Some(at.phase), at.prompt.map(|prompt| prompt.name));
        let start_of_turn = Until { turn: turn.or(Some(1)), phase: Some(Phase::Storm), prompt: None, faction: None };
        let forms = [
            (phase, None, None),
            (phase, None, faction),
            (None, prompt, None),
            (None, prompt, faction),
            (phase, prompt, faction),
        ];
        let mut untils = Vec::from_iter(forms.map(|(phase, prompt, faction)| Until { turn, phase, prompt, faction }));
        untils.insert(if point == self.inputs.len() { 0 } else { untils.len() }, start_of_turn);
        untils.dedup();
        untils
    }

    /// Plays steps on a copy. None unless each passes and leaves the game as it stood before some input up to `limit`.
    fn try_steps(&self, steps: Vec<StepKind>, limit: usize) -> Option<Tried> {
        let mut player = self.player.without_history().ok()?;
        let mut end_of = |step: StepKind| {
            player.step(&ScriptStep::loose(step.clone())).ok()?;
            let game = player.game().own_game()?;
            let end = (self.played..=limit).find(|index| self.games[*index].prompt_id() == game.prompt_id())?;
            (self.games[end] == *game).then_some((step, end))
        };
        let steps = steps.into_iter().map(&mut end_of).collect::<Option<_>>()?;
        Some((player, steps))
    }

    fn keep(&mut self, (player, steps): Tried) -> Option<()> {
        (self.player, self.played) = (player, steps.last()?.1);
        self.steps.extend(steps);
        Some(())
    }
}

/// The player after some steps, and those steps, each with how many inputs have been played once it is over.
type Tried = (ScriptPlayer<'static>, Vec<(StepKind, usize)>);

/// Whether idle play would give this input here.
fn is_idle(game: &Game, start: &Start, input: &GameInput) -> bool {
    let asked = game.prompt().filter(|it| it.kind() == PromptKind::Decision).and_then(|it| it.factions.iter().next());
    let answer = asked.and_then(|faction| {
        Some(GameInput::Act(faction, idle_answer(game, start, GamePoint::of(game), faction).ok()??))
    });
    answer.as_ref() == Some(input)
}
