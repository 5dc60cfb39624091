//! The scorecard as data. It is a part of the JSON report, whose fields `docs/reports.md` lists.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::run::outcome::{Aspect, CheckCounts};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Scorecard {
    pub engine: String,
    /// The title of the rulings by which it was judged.
    pub rulings: Option<String>,
    pub cases: CaseCounts,
    pub checks: BTreeMap<Aspect, CheckCounts>,
    /// Why checks were not made, the commonest reason first.
    pub not_checked: Vec<Reason>,
    /// Why cases were skipped, the commonest reason first.
    pub skipped: Vec<Reason>,
    /// The failures by first cause, the widest first.
    pub entries: Vec<Entry>,
    pub topics: Vec<TopicScore>,
    /// Every enforceable rule.
    pub rules: BTreeMap<String, RuleScore>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct CaseCounts {
    pub passed: usize,
    /// Those of the passes in which some check was not made.
    pub passed_in_part: usize,
    /// Known failures included.
    pub failed: usize,
    pub differs: usize,
    pub skipped: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reason {
    pub why: String,
    pub count: usize,
}

/// The failures that seem to have one cause.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Entry {
    pub aspect: Aspect,
    /// None where no rule is at stake, as in a crash.
    pub rule: Option<String>,
    /// Where the rule is printed.
    pub pages: Option<String>,
    /// The other rules that every one of these failures suspects.
    pub other_suspects: Vec<String>,
    pub shortest: Example,
    pub cases: Vec<String>,
    /// How many of the cases are known failures.
    pub known: usize,
}

/// One failure of an entry.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Example {
    pub case: String,
    pub file: String,
    /// The file and line of the step that failed.
    pub place: String,
    /// How many steps lead to the failure, the inherited ones included.
    pub steps: usize,
    pub message: String,
    /// Where the two engines first parted, if that was before the step that failed.
    pub onset: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TopicScore {
    pub topic: String,
    /// How many of its rules have each standing.
    pub rules: BTreeMap<Standing, usize>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct RuleScore {
    pub standing: Standing,
    /// The cases that bear it out.
    pub agree: usize,
    /// The cases of its entries.
    pub differ: usize,
    /// The cases that cite it and that a ruling on it changes.
    pub differ_by_a_ruling: usize,
}

/// How an engine stands to one rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Agrees,
    Differs,
    DiffersByARuling,
    #[default]
    NotChecked,
}

impl Standing {
    pub const ALL: [Standing; 4] =
        [Standing::Agrees, Standing::Differs, Standing::DiffersByARuling, Standing::NotChecked];

    pub fn words(self) -> &'static str {
        match self {
            Standing::Agrees => "agrees",
            Standing::Differs => "differs",
            Standing::DiffersByARuling => "differs by a ruling",
            Standing::NotChecked => "not checked",
        }
    }

    /// What it means, for a reader who has only the report.
    pub fn meaning(self) -> &'static str {
        match self {
            Standing::Agrees => {
                "A case that cites the rule passed on that engine, with a check on which the rule bears."
            }
            Standing::Differs => "The rule is the likeliest cause of a case that failed on that engine.",
            Standing::DiffersByARuling => "That engine does not play our default on an open question about the rule.",
            Standing::NotChecked => "No case that puts the rule to the test passed on that engine.",
        }
    }
}

impl RuleScore {
    /// The same counts, with the standing that follows from them. A difference outweighs any number of agreements.
    pub fn settled(self) -> RuleScore {
        let standing = match self {
            RuleScore { differ: 1.., .. } => Standing::Differs,
            RuleScore { differ_by_a_ruling: 1.., .. } => Standing::DiffersByARuling,
            RuleScore { agree: 1.., .. } => Standing::Agrees,
            _ => Standing::NotChecked,
        };
        RuleScore { standing, ..self }
    }
}

impl TopicScore {
    pub fn count(&self, standing: Standing) -> usize {
        self.rules.get(&standing).copied().unwrap_or_default()
    }
}

impl Scorecard {
    /// How many rules of all topics have this standing.
    pub fn count(&self, standing: Standing) -> usize {
        self.rules.values().filter(|rule| rule.standing == standing).count()
    }

    pub fn checks_of(&self, aspect: Aspect) -> CheckCounts {
        self.checks.get(&aspect).copied().unwrap_or_default()
    }
}
