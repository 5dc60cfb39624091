//! A scenario as read from its file: typed, checked, and with the place of everything that a tool may rewrite.

use std::{collections::BTreeSet, fmt, path::PathBuf, sync::Arc};

use dune_engine::{Action, Faction, Fight, Location, Mode, Phase, PromptName, Question, Rule, Start, Viewer};

use super::view::{ViewPath, ViewValue};
use crate::{
    input::text::{Span, TextFile, printable},
    sources::{Page, review::Review, traced_rule},
};

#[derive(Clone, Debug)]
pub struct Scenario {
    pub file: Arc<TextFile>,
    pub title: String,
    pub notes: Option<String>,
    pub cites: Vec<Citation>,
    pub opening: Opening,
    /// The file that `from` names.
    pub from: Option<PathBuf>,
    /// The steps that `from` brings, of every file in the chain.
    pub inherited: Vec<ScriptStep>,
    pub steps: Vec<ScriptStep>,
    pub branches: Vec<Branch>,
    pub reviews: Vec<Review>,
}

/// How the game begins, with what `from` and `deal` add.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The start, with the first of `games` as its game.
    pub start: Start,
    pub games: Vec<Mode>,
    /// The file that has the `start` key: the scenario's own, unless it has `from`.
    pub file: Arc<TextFile>,
    /// The place in that file of `start` itself, then of each key under it.
    pub keys: Vec<(&'static str, Span)>,
}

/// A rule that a file names, by the id that `sources/` now has for it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleId(pub String);

#[derive(Clone, Debug)]
pub struct Citation {
    pub rule: RuleId,
    /// Where the rule's id is written.
    pub span: Span,
    /// The page given, if any, and where it is written.
    pub page: Option<(Page, Span)>,
    /// Whether `sources/` disagrees with that page.
    pub stale: bool,
}

#[derive(Clone, Debug)]
pub struct Branch {
    pub name: String,
    pub span: Span,
    pub steps: Vec<ScriptStep>,
}

#[derive(Clone, Debug)]
pub struct ScriptStep {
    pub file: Arc<TextFile>,
    pub span: Span,
    /// Its position in its own `steps` or branch, counted from 1.
    pub number: usize,
    pub kind: StepKind,
    pub grounds: Grounds,
    pub known_failure: Option<String>,
}

/// What a step's outcome must rest on, and what it must not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grounds {
    pub applies: Vec<Ground>,
    pub without: Vec<Ground>,
}

/// Something on which an outcome can rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    Rule(RuleId),
    Question(Question),
}

#[derive(Clone, Debug)]
pub enum StepKind {
    Act {
        faction: Faction,
        action: Action,
    },
    /// The action must be refused under one of the rules.
    Refused {
        faction: Faction,
        action: Action,
        rules: Vec<RuleId>,
    },
    /// Whichever of two factions is asked at the `fight` prompt fights the other. With `refused`, that must be refused
    /// under one of those rules.
    Fight {
        battle: Pairing,
        refused: Option<Vec<RuleId>>,
    },
    Expect(Vec<Expected>),
    Until(Until),
    Skip(PromptName),
}

/// A battle, named without saying which side chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Pairing {
    #[serde(rename = "in")]
    pub location: Location,
    /// Two different factions, as they were written.
    pub between: [Faction; 2],
}

/// One value that an `expect` names.
#[derive(Clone, Debug)]
pub struct Expected {
    pub viewer: Viewer,
    pub path: ViewPath,
    pub value: ViewValue,
    /// Where the value is written.
    pub span: Span,
    /// Whether these are forces given by a dotted kind (`tanks.elite: 1`), so that `span` holds only a part of them.
    pub by_kind: bool,
}

/// The point at which idle play stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Until {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<Phase>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<PromptName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faction: Option<Faction>,
}

/// What `reach` names: a point of the game, and values that hold there.
#[derive(Clone, Debug, Default)]
pub struct NamedPosition {
    /// None if any point will do.
    pub until: Option<Until>,
    pub expected: Vec<Expected>,
}

/// One game of one branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub game: Mode,
    /// An index into [`Scenario::branches`].
    pub branch: Option<usize>,
}

impl Scenario {
    /// A scenario with nothing but a start and steps.
    pub fn of(file: Arc<TextFile>, opening: Opening, steps: Vec<ScriptStep>) -> Scenario {
        let (title, cites, reviews, inherited, branches) = Default::default();
        Scenario { file, title, notes: None, cites, reviews, opening, from: None, inherited, steps, branches }
    }

    /// Each branch of the first game, then each of the second.
    pub fn cases(&self) -> impl Iterator<Item = Case> + '_ {
        let branches = self.branches.len();
        let of_game = move |game| (0..branches.max(1)).map(move |n| Case { game, branch: (branches > 0).then_some(n) });
        self.opening.games.iter().copied().flat_map(of_game)
    }

    pub fn branch(&self, case: Case) -> Option<&Branch> {
        self.branches.get(case.branch?)
    }

    /// Every step of the case, the inherited ones first.
    pub fn script(&self, case: Case) -> impl Iterator<Item = &ScriptStep> {
        self.inherited.iter().chain(&self.steps).chain(self.branch(case).into_iter().flat_map(|branch| &branch.steps))
    }

    /// The rules of the engine that the file cites.
    pub fn cited_rules(&self) -> impl Iterator<Item = Rule> {
        self.cites.iter().filter_map(|cite| cite.rule.rule())
    }

    /// The untraced rules that the file cites, or names in a step of its own.
    pub fn untraced_rules(&self) -> BTreeSet<&RuleId> {
        let steps = self.steps.iter().chain(self.branches.iter().flat_map(|branch| &branch.steps));
        let named = self.cites.iter().map(|cite| &cite.rule).chain(steps.flat_map(ScriptStep::named_rules));
        named.filter(|id| id.is_untraced()).collect()
    }

    pub fn start(&self, game: Mode) -> Start {
        let mut start = self.opening.start.clone();
        start.game = game;
        start
    }

    /// Whether it has `from`, so that its start is another file's.
    pub fn is_continuation(&self) -> bool {
        !Arc::ptr_eq(&self.file, &self.opening.file)
    }

    /// What tells a case from the others of its file: `::BRANCH` if it has branches, then `::GAME` if it has both games.
    pub fn case_suffix(&self, case: Case) -> String {
        let branch = self.branch(case).map(|branch| printable(&branch.name));
        let game = (self.opening.games.len() > 1).then(|| case.game.id().into());
        branch.into_iter().chain(game).map(|part| format!("::{part}")).collect()
    }

    /// The file's path with the case's suffix, safe to show.
    pub fn case_name(&self, case: Case) -> String {
        printable(&self.file.path.to_string_lossy()).into_owned() + &self.case_suffix(case)
    }
}

impl ScriptStep {
    /// A step that stands in no file.
    pub fn loose(kind: StepKind) -> ScriptStep {
        let (file, grounds) = (TextFile::new("", ""), Grounds::default());
        ScriptStep { file, span: Span::default(), number: 0, kind, grounds, known_failure: None }
    }

    /// Whether the two are one step of one file.
    pub fn is(&self, other: &ScriptStep) -> bool {
        self.span == other.span && self.number == other.number && Arc::ptr_eq(&self.file, &other.file)
    }

    /// The rules of its `refused`, `applies` and `without`.
    fn named_rules(&self) -> impl Iterator<Item = &RuleId> {
        let refused = self.kind.refused_under().unwrap_or_default();
        let grounds = self.grounds.applies.iter().chain(&self.grounds.without);
        refused.iter().chain(grounds.filter_map(|it| if let Ground::Rule(id) = it { Some(id) } else { None }))
    }

    /// Whether it is an `expect` or a `refused`.
    pub fn asserts(&self) -> bool {
        matches!(self.kind, StepKind::Expect(_)) || self.kind.refused_under().is_some()
    }
}

impl StepKind {
    /// What it plays or tries, and for whom. For a [`StepKind::Fight`], the other side may be the one that says it.
    pub fn action(&self) -> Option<(Faction, Action)> {
        match self {
            StepKind::Act { faction, action } | StepKind::Refused { faction, action, .. } => {
                Some((*faction, action.clone()))
            }
            StepKind::Fight { battle, .. } => Some(battle.chosen_by(None)),
            StepKind::Expect(_) | StepKind::Until(_) | StepKind::Skip(_) => None,
        }
    }

    /// Whether it is an action that must be accepted.
    pub fn acts(&self) -> bool {
        matches!(self, StepKind::Act { .. } | StepKind::Fight { refused: None, .. })
    }

    /// The rules of its `refused`, if it has that key.
    pub fn refused_under(&self) -> Option<&[RuleId]> {
        match self {
            StepKind::Refused { rules, .. } | StepKind::Fight { refused: Some(rules), .. } => Some(rules),
            _ => None,
        }
    }

    /// This action with `refused` beside it. None if it is no action.
    pub fn with_refused(self, rules: Vec<RuleId>) -> Option<StepKind> {
        match self {
            StepKind::Act { faction, action } => Some(StepKind::Refused { faction, action, rules }),
            StepKind::Fight { battle, .. } => Some(StepKind::Fight { battle, refused: Some(rules) }),
            _ => None,
        }
    }
}

impl Pairing {
    /// The side that says `fight` when `asked` is to choose, and what it says. If neither side is asked it is the same
    /// one in whichever order the two are written.
    pub fn chosen_by(self, asked: Option<Faction>) -> (Faction, Action) {
        let [one, other] = self.between;
        let chooser = asked.filter(|asked| self.between.contains(asked)).unwrap_or(one.min(other));
        (chooser, Fight::new(self.location, if chooser == one { other } else { one }).into())
    }
}

impl Grounds {
    pub fn is_empty(&self) -> bool {
        self.applies.is_empty() && self.without.is_empty()
    }
}

impl RuleId {
    /// The engine's name for it; none for an untraced rule.
    pub fn rule(&self) -> Option<Rule> {
        traced_rule(&self.0)
    }

    /// Whether the engine does not name it, so that nothing can tell where it is applied.
    pub fn is_untraced(&self) -> bool {
        self.rule().is_none()
    }

    /// Whether a refusal that names these rules may be under this one. Any refusal may be under an untraced rule.
    pub fn may_be_among(&self, rules: &[Rule]) -> bool {
        self.rule().is_none_or(|rule| rules.contains(&rule))
    }
}

impl Ground {
    pub fn is_untraced(&self) -> bool {
        matches!(self, Ground::Rule(id) if id.is_untraced())
    }
}

impl fmt::Display for Ground {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ground::Rule(rule) => rule.fmt(f),
            Ground::Question(question) => question.fmt(f),
        }
    }
}

impl fmt::Display for RuleId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.0))
    }
}
