//! The rules of a verb. Every part must be stated: none has a default.

use std::borrow::Cow;

use crate::api::{Audience, Checked, Choice, Refusal};
use crate::hooks::Deed;
use crate::pieces::{Ability, Faction};
use crate::rule::Rule;
use crate::table::Table;
use crate::verbs::{Action, PromptName};

pub(crate) type Verdict = Result<Deed, Refusal>;

pub(crate) fn accept(deed: impl FnOnce(&mut Table) + 'static) -> Verdict {
    Ok(Box::new(deed))
}

/// The rules of a verb whose arguments are an `A`. Its row in `verbs/mod.rs` gives its name and those arguments.
pub(crate) struct VerbRules<A> {
    pub timing: Timing<A>,
    /// Checks an action whose timing has already been accepted, and returns what it does.
    pub judge: fn(&Table, Faction, &A) -> Verdict,
    pub options: Choices,
    pub audience: Heard<A>,
    pub declares: Declares<A>,
}

/// When a verb may be played.
pub(crate) enum Timing<A> {
    /// At a prompt that lists it and names the actor. Anywhere else it is refused under these clauses, and in
    /// these words.
    Prompted(Clauses<A>, Why<A>),
    /// Without a prompt, though a window may list it to give it a chance in the middle of another's action.
    AnyTime(AnyTime),
    /// At the prompt that its arguments name, or at any time if they name none.
    ByPurpose { occasion: fn(&A) -> Occasion, clauses: Clauses<A>, why: Why<A>, any_time: AnyTime },
}

/// Clauses, each with a flag that says whether it applies to the present case. A refusal names only those that do.
pub(crate) type ConditionalClauses = Vec<(bool, Rule)>;

/// The clauses that say when, and by whom, a verb is played, the most particular first. An ill-timed action is refused
/// under them.
pub(crate) enum Clauses<A> {
    Always(&'static [Rule]),
    /// Like `Always`, but in the Basic game the refusal names `game.mode` first.
    AdvancedOnly(&'static [Rule]),
    Depending(fn(&Table, Faction, &A) -> ConditionalClauses),
}

/// Why an action is refused, in a player's words. It must tell the actor nothing secret.
pub(crate) type Reason = Cow<'static, str>;

/// What the maker of an ill-timed action is told. `game/wrong_time.rs` adds the reasons that all verbs share.
pub(crate) enum Why<A> {
    /// A sentence that is true wherever no prompt lists the verb. Most say when it is played.
    Only(&'static str),
    /// The particular reason if the function finds one, and otherwise such a sentence.
    Depending(fn(&Table, Faction, &A) -> Option<Reason>, &'static str),
}

/// The first of these reasons that holds.
pub(crate) fn first_reason<const N: usize>(reasons: [(bool, &'static str); N]) -> Option<Reason> {
    reasons.into_iter().find(|(holds, _)| *holds).map(|(_, reason)| reason.into())
}

/// The timing of a verb that needs no prompt of its own. Its judge may narrow that further.
#[derive(Clone, Copy)]
pub(crate) struct AnyTime {
    /// A quick test of whether a faction has the card or power that the verb needs. If not, it is offered no options.
    pub is_at_hand: fn(&Table, Faction) -> bool,
    /// The clause that refuses it during set-up.
    pub in_setup: Rule,
    pub interrupts: Interrupts,
}

/// Whether an any-time verb may be played while all other play waits for a Truthtrance answer, a Nullentropy Box search
/// or the Harkonnen's swap of cards.
#[derive(Clone, Copy)]
pub(crate) enum Interrupts {
    Never,
    /// Never, and as it is a faction's advantage, the Advanced game has a clause that says so.
    NeverAsAdvantage,
    At(PromptName),
    Always,
}

/// How a verb's options are proposed. Those that the judge would refuse are filtered out before a faction sees them.
#[derive(Clone, Copy)]
pub(crate) enum Choices {
    /// These cover every legal action.
    All(fn(&Table, Faction) -> Vec<Choice>),
    /// These are only examples: the verb has legal actions, or ways to write one, that they do not list.
    Examples(fn(&Table, Faction) -> Vec<Choice>),
}

/// Who may know an action's arguments.
pub(crate) enum Heard<A> {
    ByAll,
    ByTheActor,
    /// By those whom the function gives. The text says who they are, for the manual.
    Depending(&'static str, fn(&Table, Faction, &A) -> Audience),
}

/// What a Karama can cancel of an action.
pub(crate) enum Declares<A> {
    Nothing,
    /// The action does nothing but declare this ability, so it is refused while an earlier cancel of the ability holds.
    Only(Ability),
    /// The action's deed may declare an ability, and the verb's own rules handle an earlier cancel of that ability.
    InItsDeed,
    /// The action may be held as the table's attempt while the abilities that it needs can be cancelled, or as its held
    /// Karama while a rival may answer. If nothing stops it, it is checked once more and carried out.
    AnAttempt {
        check: fn(&Table, Faction, &A) -> Checked,
        carry_out: fn(&mut Table, Faction, &A) -> Option<()>,
    },
}

/// The parts of a verb's rules that do not depend on its arguments.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub any_time: Option<AnyTime>,
    pub options: Choices,
    pub audience: &'static str,
    pub declares: Option<Ability>,
}

impl<A> VerbRules<A> {
    pub const fn outline(&self) -> Outline {
        Outline {
            any_time: match self.timing {
                Timing::Prompted(..) => None,
                Timing::AnyTime(any_time) | Timing::ByPurpose { any_time, .. } => Some(any_time),
            },
            options: self.options,
            audience: match self.audience {
                Heard::ByAll => "everyone",
                Heard::ByTheActor => "the actor alone",
                Heard::Depending(who, _) => who,
            },
            declares: if let Declares::Only(ability) = self.declares { Some(ability) } else { None },
        }
    }
}

/// When an action can be played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Occasion {
    AnyPromptThatListsIt,
    Prompt(PromptName),
    EitherPrompt(PromptName, PromptName),
    AnyTime,
    /// At any time, and never as an answer: the prompts that list its verb mean other purposes of it.
    Unprompted,
}

impl<A> Timing<A> {
    pub fn occasion(&self, arguments: &A) -> Occasion {
        match self {
            Self::Prompted(..) => Occasion::AnyPromptThatListsIt,
            Self::AnyTime(_) => Occasion::AnyTime,
            Self::ByPurpose { occasion, .. } => occasion(arguments),
        }
    }

    /// The particular reason, if there is one, for which the action is ill-timed.
    pub fn particular_reason(&self, table: &Table, faction: Faction, arguments: &A) -> Option<Reason> {
        match self.why()? {
            Why::Only(_) => None,
            Why::Depending(particular, _) => particular(table, faction, arguments),
        }
    }

    /// The reason that serves where no prompt lists the verb. An any-time verb has none.
    pub fn general_reason(&self) -> Option<&'static str> {
        self.why().map(|(Why::Only(reason) | Why::Depending(_, reason))| *reason)
    }

    fn why(&self) -> Option<&Why<A>> {
        match self {
            Self::Prompted(_, why) | Self::ByPurpose { why, .. } => Some(why),
            Self::AnyTime(_) => None,
        }
    }

    pub fn clauses(&self, table: &Table, faction: Faction, arguments: &A) -> ConditionalClauses {
        match self {
            Self::AnyTime(_) => ConditionalClauses::new(),
            Self::Prompted(clauses, _) | Self::ByPurpose { clauses, .. } => match clauses {
                Clauses::Always(rules) => bearing(false, rules),
                Clauses::AdvancedOnly(rules) => bearing(!table.is_advanced(), rules),
                Clauses::Depending(clauses) => clauses(table, faction, arguments),
            },
        }
    }
}

fn bearing(is_another_game: bool, rules: &[Rule]) -> ConditionalClauses {
    [(is_another_game, Rule::GameMode)].into_iter().chain(rules.iter().map(|rule| (true, *rule))).collect()
}

impl<A> Heard<A> {
    pub fn by(&self, table: &Table, faction: Faction, arguments: &A) -> Audience {
        match self {
            Self::ByAll => Audience::Public,
            Self::ByTheActor => faction.into(),
            Self::Depending(_, audience) => audience(table, faction, arguments),
        }
    }
}

impl<A> Declares<A> {
    pub fn require_possible(&self, table: &Table, faction: Faction, arguments: &A) -> Checked {
        if let Self::AnAttempt { check, .. } = self { check(table, faction, arguments) } else { Ok(()) }
    }

    pub fn carry_out(&self, table: &mut Table, faction: Faction, arguments: &A) -> Option<()> {
        if let Self::AnAttempt { carry_out, .. } = self { carry_out(table, faction, arguments) } else { None }
    }
}

/// A faction's once-a-game Karama power, whose arguments are an `A`. It is one use of the verb `special-karama`.
pub(crate) struct SpecialPower<A> {
    pub owner: Faction,
    pub rule: Rule,
    /// The window at which it is used, or `None` for any time.
    pub window: Option<PromptName>,
    /// Makes the checks that are particular to this power. The actor is already known to be the owner, with its power
    /// unspent and a Karama to spend.
    pub judge: fn(&Table, &A) -> Verdict,
    pub options: fn(&Table) -> Vec<Choice>,
    pub audience: Heard<A>,
}

/// The judge for a verb, such as `done`, that only `StepRules::judge` gives a meaning. It always refuses, since it is
/// reached only if no step has judged the action.
pub(crate) fn judged_by_its_step<A>(_: &Table, _: Faction, _: &A) -> Verdict {
    Err(Rule::GameOutOfTurn.refuses("nothing asks for that now"))
}

/// Choices of one action each.
pub(crate) fn each(actions: impl IntoIterator<Item = Action>) -> Vec<Choice> {
    actions.into_iter().map(Choice::from).collect()
}

/// A choice of one action for each of these arguments.
pub(crate) fn each_of<T: Copy>(arguments: &[T], action: fn(T) -> Action) -> Vec<Choice> {
    each(arguments.iter().copied().map(action))
}
