//! A game in another program. The program holds one game at a time, so a game and its copies take turns in it: each
//! keeps the requests that lead to where it stands, and sends them again when the program has moved on.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::Arc,
};

use dune_engine::{Action, Audience, Choice, Draw, Faction, Happening, Rule, Set, Start, View, Viewer};
use serde_json::{Map, Value};

use super::{
    connection::{Link, read},
    messages::{Deciding, Request, Saved, Seen, Standing, line},
    pool::Program,
    support::{Support, decks},
};
use crate::{
    run::{
        engine::{Broke, Event, Position, Refused, Table},
        view::ViewTree,
    },
    scenario::format::views::{FACTION, VIEW},
};

/// Tells one point of one line of play from every other in a session.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Mark(u64);

/// The program's time with one game and its copies.
struct Session {
    program: Arc<Program>,
    /// None once it has broken. The next request starts it anew.
    link: Cell<Option<Link>>,
    holds: Cell<Option<Mark>>,
    last_mark: Cell<Mark>,
}

impl Session {
    fn ask<T>(&self, request: &str, understand: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Broke> {
        let link = self.link.take().map_or_else(|| self.program.lend(), Ok);
        let (link, answer) =
            link.and_then(|link| link.ask(request, understand)).inspect_err(|_| self.holds.set(None))?;
        self.link.set(Some(link));
        Ok(answer)
    }

    /// Names the point to which the program has just come.
    fn mark(&self) -> Mark {
        let mark = Mark(self.last_mark.get().0 + 1);
        self.last_mark.set(mark);
        self.holds.set(Some(mark));
        mark
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.link.take().into_iter().for_each(|link| self.program.take_back(link));
    }
}

#[derive(Clone)]
pub struct RemoteTable {
    session: Rc<Session>,
    seated: Set<Faction>,
    /// A `start` or a `restore`, then each `act` that was accepted and each `let-pass`.
    way: RefCell<Vec<Rc<str>>>,
    mark: Mark,
    at: Position,
    events: Vec<Event>,
    misdeal: Option<Draw>,
}

impl RemoteTable {
    pub(super) fn start(program: Arc<Program>, start: &Start) -> Result<RemoteTable, Broke> {
        let seated = start.factions.iter().map(|&(faction, _)| faction).collect();
        let mut explicit = Box::new(start.clone());
        explicit.decks = decks(start);
        let request = line(&Request::Start { start: explicit });
        let session =
            Rc::new(Session { program, link: Cell::default(), holds: Cell::default(), last_mark: Cell::default() });
        let standing = session.ask(&request, unrefused)?;
        let (way, mark, at) = (RefCell::new(vec![request.into()]), session.mark(), standing.position());
        let mut table = RemoteTable { session, seated, way, mark, at, events: Vec::new(), misdeal: None };
        table.take_in(&standing);
        Ok(table)
    }

    /// The same game, to be played on separately.
    ///
    /// # Errors
    /// The program broke.
    pub fn fork(&self) -> Result<RemoteTable, Broke> {
        if self.support().saves && self.way.borrow().len() > 1 {
            let Saved { save } = self.ask(&line(&Request::Save), read)?;
            self.way.replace(vec![line(&Request::Restore { save }).into()]);
        }
        Ok(self.clone())
    }

    /// The program's view, unless it is `ours` to the letter. That is far quicker to find than to read it.
    ///
    /// # Errors
    /// The program broke.
    pub fn view_unless(&self, viewer: Viewer, ours: &View) -> Result<Option<ViewTree>, Broke> {
        let same = line(&Seen { view: ours });
        self.ask(&line(&Request::View { viewer }), |answer| {
            (answer != same).then(|| self.read_view(answer)).transpose()
        })
    }

    fn support(&self) -> &Support {
        &self.session.program.support
    }

    fn ask<T>(&self, request: &str, understand: impl FnOnce(&str) -> Result<T, String>) -> Result<T, Broke> {
        if self.session.holds.get() != Some(self.mark) {
            self.come_back()?;
        }
        self.session.ask(request, understand)
    }

    fn come_back(&self) -> Result<(), Broke> {
        let way = self.way.borrow();
        for (number, request) in (1..).zip(way.iter()) {
            self.session.ask(request, |answer| match unrefused(answer)?.position() {
                at if number == way.len() && at != self.at => {
                    Err(format!("did not come back to where this game stood before ({})", self.at))
                }
                _ => Ok(()),
            })?;
        }
        self.session.holds.set(Some(self.mark));
        Ok(())
    }

    fn went_on(&mut self, request: String, standing: &Standing) {
        self.way.get_mut().push(request.into());
        (self.mark, self.at) = (self.session.mark(), standing.position());
        self.take_in(standing);
    }

    fn take_in(&mut self, standing: &Standing) {
        let happened = known(&standing.applied).map(Happening::Applied);
        let happened = happened.chain(known(&standing.assumed).map(Happening::Assumed));
        self.events.extend(happened.map(|what| Event { what, audience: Audience::Only(Set::default()) }));
        self.misdeal = self.misdeal.or(standing.misdeal.map(Draw::from));
    }

    /// A path that is left out would read `none`, and so could pass by accident.
    fn read_view(&self, answer: &str) -> Result<ViewTree, String> {
        let view = Value::Object(read::<Seen<Map<String, Value>>>(answer)?.view);
        let is_lost =
            |holder: &Value, path: &[&str]| holder.get(path[path.len() - 1]).is_none() && self.support().shows(path);
        let lost = VIEW.keys().find(|&key| is_lost(&view, &[key])).map(str::to_owned).or_else(|| {
            self.seated.iter().map(Faction::id).find_map(|faction| {
                let key =
                    FACTION.keys().find(|&key| is_lost(&view["factions"][faction], &["factions", faction, key]))?;
                Some(format!("factions.{faction}.{key}"))
            })
        });
        match lost {
            Some(path) => Err(format!("gave a view without `{path}`: give it, or declare `views` without it")),
            None => Ok(ViewTree(view)),
        }
    }
}

/// Those of the ids that this release knows.
fn known<T: std::str::FromStr>(ids: &[String]) -> impl Iterator<Item = T> {
    ids.iter().filter_map(|id| id.parse().ok())
}

fn unrefused(answer: &str) -> Result<Standing, String> {
    match read(answer)? {
        Standing { refused: Some(refusal), .. } => Err(format!("refused what it must accept: {}", refusal.reason)),
        standing => Ok(standing),
    }
}

impl Table for RemoteTable {
    fn copy(&self) -> Result<Box<dyn Table>, Broke> {
        Ok(Box::new(self.fork()?))
    }

    fn position(&self) -> Result<Position, Broke> {
        Ok(self.at)
    }

    fn apply(&mut self, faction: Faction, action: &Action) -> Result<Option<Refused>, Broke> {
        let request = line(&Request::Act { faction, action: action.clone() });
        let standing = self.ask(&request, |answer| match read::<Standing>(answer)? {
            moved if moved.refused.is_some() && moved.position() != self.at => {
                Err(format!("refused an action, yet left the prompt ({})", self.at))
            }
            standing => Ok(standing),
        })?;
        let Some(refusal) = standing.refused else {
            self.went_on(request, &standing);
            return Ok(None);
        };
        let (rules, questions) = (known(&refusal.rules).collect(), known(&standing.assumed).collect());
        Ok(Some(Refused { rules, questions, reason: refusal.reason }))
    }

    fn let_pass(&mut self) -> Result<(), Broke> {
        let request = line(&Request::LetPass);
        let standing = self.ask(&request, unrefused)?;
        self.went_on(request, &standing);
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> Result<ViewTree, Broke> {
        self.ask(&line(&Request::View { viewer }), |answer| self.read_view(answer))
    }

    fn view_rules(&self, viewer: Viewer) -> Result<Vec<(String, Rule)>, Broke> {
        if !self.support().names_rules {
            return Ok(Vec::new());
        }
        let Deciding { rules } = self.ask(&line(&Request::ViewRules { viewer }), read)?;
        Ok(rules.into_iter().filter_map(|(path, rule)| Some((path, rule.parse().ok()?))).collect())
    }

    fn options(&self, _: Faction) -> Result<Vec<Choice>, Broke> {
        Ok(Vec::new())
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    fn misdeal(&self) -> Option<Draw> {
        self.misdeal
    }
}
