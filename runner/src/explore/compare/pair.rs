//! One game on two engines, compared after every move.

use dune_engine::{Game, Happening, Rule, Start, Viewer};

use super::{
    divergence::{Compared, How, Parting},
    views::{self, Unlike},
};
use crate::{
    explore::bots::Play,
    run::{
        engine::{Broke, Position, Refused, Table, catch_engine_panic},
        protocol::{Remote, RemoteTable},
        view::ViewTree,
    },
};

pub struct Pair<'a> {
    remote: &'a Remote,
    ours: Game,
    theirs: RemoteTable,
}

fn ours_broke(broke: Broke) -> Box<Parting> {
    Parting::new(How::OursBroke(broke)).into()
}

fn theirs_broke(broke: Broke) -> Box<Parting> {
    Parting::new(How::TheirsBroke(broke)).into()
}

impl<'a> Pair<'a> {
    pub fn start(remote: &'a Remote, start: &Start) -> Compared<Self> {
        let ours =
            catch_engine_panic(|| Game::new(start)).and_then(|begun| begun.map_err(|error| Broke(error.to_string())));
        let mut pair =
            Pair { remote, ours: ours.map_err(ours_broke)?, theirs: remote.table(start).map_err(theirs_broke)? };
        catch_engine_panic(|| pair.compare()).map_err(ours_broke)??;
        Ok(pair)
    }

    pub fn fork(&self) -> Compared<Self> {
        Ok(Pair { remote: self.remote, ours: self.ours.clone(), theirs: self.theirs.fork().map_err(theirs_broke)? })
    }

    pub fn play(&mut self, play: &Play) -> Compared {
        let at = Position::of(&self.ours);
        let compared = catch_engine_panic(|| {
            let ours = make(play, &mut self.ours).map_err(ours_broke)?;
            match [ours, make(play, &mut self.theirs).map_err(theirs_broke)?] {
                [None, None] => self.compare(),
                [Some(_), Some(_)] => Ok(()),
                verdicts => {
                    let suspects = verdicts.iter().flatten().flat_map(|refusal| refusal.rules.clone()).collect();
                    Err(Parting { suspects, ..Parting::new(How::Verdicts(verdicts)) }.into())
                }
            }
        });
        compared
            .map_err(ours_broke)
            .flatten()
            .map_err(|parting| Parting { after: Some((at, play.clone())), ..*parting }.into())
    }

    fn compare(&mut self) -> Compared {
        let applied = [applied(&mut self.ours), applied(&mut self.theirs)];
        let positions = [Position::of(&self.ours), self.theirs.position().map_err(theirs_broke)?];
        let how = match self.unlike_views().map_err(theirs_broke)? {
            _ if positions[0] != positions[1] => How::Positions(positions),
            unlike if unlike.is_empty() => return Ok(()),
            unlike => How::Views(unlike),
        };
        let suspects = self.suspects(&how, applied).map_err(theirs_broke)?;
        Err(Parting { suspects, ..Parting::new(how) }.into())
    }

    /// Each path that differs, once, for the first viewer who sees it differ.
    fn unlike_views(&self) -> Result<Vec<Unlike>, Broke> {
        let mut unlike: Vec<Unlike> = Vec::new();
        for viewer in [Viewer::Public].into_iter().chain(self.ours.factions().iter().map(Viewer::from)) {
            let ours = self.ours.view(viewer);
            let Some(theirs) = self.theirs.view_unless(viewer, &ours)? else { continue };
            let mut more = views::unlike(viewer, [&ViewTree::from(&ours), &theirs], self.remote.support());
            more.retain(|it| unlike.iter().all(|earlier| earlier.path != it.path));
            unlike.extend(more);
        }
        Ok(unlike)
    }

    /// The narrowest of the sets of rules that bear on the difference.
    fn suspects(&self, how: &How, [ours, theirs]: [Vec<Rule>; 2]) -> Result<Vec<Rule>, Broke> {
        let unlike = if let How::Views(unlike) = how { &unlike[..] } else { &[] };
        let mut deciding = Vec::new();
        for Unlike { viewer, path, .. } in unlike {
            let named = self.ours.view_rules(*viewer).into_iter().chain(self.theirs.view_rules(*viewer)?);
            deciding.extend(named.filter(|(other, _)| path.overlaps(other)).map(|(_, rule)| rule));
        }
        let is_secrecy = !unlike.is_empty() && unlike.iter().all(Unlike::is_hidden_from_one);
        let of_secrecy = deciding.iter().copied().filter(|_| is_secrecy).collect();
        let on_one_side =
            |rule: &&Rule| self.remote.support().names_rules && ours.contains(rule) != theirs.contains(rule);
        let one_sided = ours.iter().chain(&theirs).filter(on_one_side).copied().collect();
        Ok([of_secrecy, one_sided, ours, deciding].into_iter().find(|rules| !rules.is_empty()).unwrap_or_default())
    }
}

fn make(play: &Play, table: &mut impl Table) -> Result<Option<Refused>, Broke> {
    match play {
        Play::Act(faction, action) => table.apply(*faction, action),
        Play::LetPass => table.let_pass().map(|()| None),
    }
}

fn applied(table: &mut impl Table) -> Vec<Rule> {
    let events = table.take_events().into_iter();
    events.filter_map(|event| if let Happening::Applied(rule) = event.what { Some(rule) } else { None }).collect()
}
