//! The commands that look at the game. Like an `expect`, they read a copy in which the open windows have gone by.

use std::collections::BTreeSet;

use dune_engine::{Rule, Viewer};

use super::{LineResult, Session, tell, typed};
use crate::{
    cli::workbench::{complete::Vocabulary, options::NextOptions},
    input::{
        diagnostic::Diagnostic,
        text::{Span, quoted, suggestion},
    },
    report::{
        failure::rule_lines,
        story::{Perspective, chance_of, filled, labelled, rules_of, values::changes, view_text},
        style::{DOUBTFUL, FAINT, paint, say, width},
    },
    run::{engine::catch_engine_panic, outcome::Exchange, view::ViewTree},
    scenario::{
        self, Expected, StepKind,
        format::views::{FACTION, VIEWER, viewer_named},
        view::ViewPath,
        write,
    },
};

impl Session<'_> {
    fn views(&self) -> LineResult<Vec<(Viewer, ViewTree)>> {
        Ok(catch_engine_panic(|| self.player.settled()?.views())??)
    }

    pub(super) fn known(&self) -> LineResult<ViewTree> {
        Ok(ViewTree::known_to(self.perspective.0, &self.views()?))
    }

    pub(super) fn show_table(&mut self) -> LineResult {
        let known = self.known()?;
        self.show_with_options(view_text::summary(&known).into_iter().chain([String::new()]), &known)
    }

    /// Prints what the last step changed, including what follows from it if nobody reacts.
    pub(super) fn show_changes(&mut self, before: &ViewTree) -> LineResult {
        let known = self.known()?;
        let events = self.perspective.known_events(&self.last_moments()?);
        let lines = labelled("chance", chance_of(&events))
            .chain(labelled("changed", changes(before, &known)))
            .chain(labelled("rules", filled(rules_of(&events), width() - 13)));
        self.show_with_options(lines, &known)
    }

    /// The rules that may be cited: those applied so far, and those that will be applied once the open windows go by.
    pub(super) fn citable(&self) -> LineResult<BTreeSet<Rule>> {
        let pending = rules_of(&Perspective(None).known_events(&self.last_moments()?));
        Ok(self.player.history().applied.iter().copied().chain(pending).collect())
    }

    /// The exchanges of the last step, then those of the windows that an `expect` would let go by.
    fn last_moments(&self) -> LineResult<Vec<Exchange>> {
        let played = self.player.history().record.last().into_iter().flat_map(|record| record.exchanges.clone());
        Ok(played.chain(catch_engine_panic(|| self.player.exchanges_to_settle())??).collect())
    }

    fn show_with_options(&mut self, lines: impl Iterator<Item = String>, known: &ViewTree) -> LineResult {
        let options = NextOptions::find(&self.player, self.draft.seated(), self.perspective)?;
        let (at, settled) = (self.player.point(), catch_engine_panic(|| self.player.settled())??.point());
        let open = catch_engine_panic(|| self.player.exchanges_to_settle())??;
        let usable = open.iter().map(|exchange| exchange.at).find(|window| options.can_use(window));
        if let Some(window) = usable.or((at.phase != settled.phase).then_some(at)) {
            say(paint(DOUBTFUL, format!("{window}. If nobody reacts:")));
        }
        tell(lines.chain(options.lines(false)));

        let rules = self.citable()?.iter().map(Rule::to_string).collect();
        let verbs = self.draft.seated().iter().map(|it| (it, options.of(it).map(|choice| choice.verb()).collect()));
        self.console.offer(|| {
            let paths = known.values().into_iter().map(|(path, _)| path.to_string());
            let bare = FACTION.keys().map(str::to_owned);
            Vocabulary { verbs: verbs.collect(), paths: paths.chain(bare).collect(), rules }
        });
        Ok(())
    }

    pub(super) fn show_rules(&self) -> LineResult {
        let mut rules = rules_of(&self.perspective.known_events(&self.last_moments()?));
        // A refusal and an `expect` apply rules that no event reports.
        let last = self.player.history().record.last().filter(|_| self.perspective.0.is_none());
        let others: Vec<Rule> =
            last.iter().flat_map(|it| &it.applied).filter(|it| !rules.contains(it)).copied().collect();
        rules.extend(others);
        tell(rules.iter().flat_map(|rule| rule_lines(rule.id(), self.sources)));
        if rules.is_empty() {
            say("The last step applied no rule.");
        }
        Ok(())
    }

    fn viewer(&self, word: &str) -> LineResult<Perspective> {
        let unknown = || {
            let help = suggestion(word, VIEWER.words().into_iter().chain(["all"]));
            Diagnostic::new(format!("expected a faction, `public` or `all`, found {}", quoted(word))).help(help)
        };
        let viewer = if word == "all" { None } else { Some(viewer_named(word).ok_or_else(unknown)?) };
        Ok(Perspective(viewer).seated_in(&self.draft.start())?)
    }

    /// Parses the viewer given to `show` or `options`. One who knows secrets that the current viewer does not is
    /// refused.
    fn shared_viewer(&self, word: &str) -> LineResult<Perspective> {
        let perspective = self.viewer(word)?;
        match self.perspective.0 {
            Some(own) if !perspective.0.is_some_and(|other| self.perspective.knows_all_of(other)) => {
                let help = format!("type {} first", quoted(&format!("as {word}")));
                Err(Diagnostic::new(format!("that is not for {own} to know")).help(help).into())
            }
            _ => Ok(perspective),
        }
    }

    pub(super) fn look_as(&mut self, word: &str) -> LineResult {
        self.perspective = self.viewer(word)?;
        self.show_table()
    }

    pub(super) fn show_options(&self, word: &str) -> LineResult {
        let perspective = if word.is_empty() { self.perspective } else { self.shared_viewer(word)? };
        tell(NextOptions::find(&self.player, self.draft.seated(), perspective)?.lines(true));
        Ok(())
    }

    pub(super) fn show(&mut self, words: &str) -> LineResult {
        if words.is_empty() {
            return self.show_table();
        }
        let (perspective, paths) = self.paths(words, Self::shared_viewer)?;
        let known = ViewTree::known_to(perspective.0, &self.views()?);
        tell(view_text::laid_out(&paths.iter().flat_map(|path| known.values_under(path)).collect::<Vec<_>>()));
        Ok(())
    }

    /// Parses `[VIEWER] PATH...`. A faction with no path stands for everything under `factions.FACTION`.
    fn paths(
        &self,
        words: &str,
        named: fn(&Self, &str) -> LineResult<Perspective>,
    ) -> LineResult<(Perspective, Vec<ViewPath>)> {
        let mut words = words.split([' ', ',']).filter(|word| !word.is_empty()).peekable();
        let perspective =
            words.next_if(|word| viewer_named(word).is_some()).map_or(Ok(self.perspective), |it| named(self, it))?;
        let viewer = perspective.0.unwrap_or(Viewer::Public);
        let path = |word| scenario::parse_view_path(&typed(word), viewer, self.draft.seated(), self.sources);
        let mut paths = words.map(path).collect::<Result<Vec<_>, _>>()?;
        if paths.is_empty() {
            let own = if let Viewer::Faction(faction) = viewer { vec!["factions", faction.id()] } else { Vec::new() };
            paths.push(ViewPath(own));
        }
        Ok((perspective, paths))
    }

    /// Adds an `expect` step with the present values at these paths. If no viewer is chosen, each value is expected in
    /// the view of a viewer who can see it.
    pub(super) fn record_values(&mut self, words: &str, line: &str) -> LineResult {
        if words.is_empty() {
            let help = "as in `expect storm` or `expect guild spice hand`".to_owned();
            return Err(Diagnostic::new("`expect` needs a path").help(help).into());
        }
        let (perspective, paths) = self.paths(words, Self::viewer)?;
        let views = self.views()?;
        let known = ViewTree::known_to(perspective.0, &views);
        let mut expected: Vec<Expected> = Vec::new();
        for (path, value) in paths.iter().flat_map(|path| known.values_under(path)) {
            let knowing = views.iter().filter(|(_, view)| view.read(&path).canonical(&path) == value);
            let rank = |viewer: &Viewer| (*viewer != Viewer::Public, !path.0.contains(&viewer.id()));
            let viewer =
                perspective.0.or(knowing.map(|(viewer, _)| *viewer).min_by_key(rank)).unwrap_or(Viewer::Public);
            if expected.iter().all(|it| it.path != path) {
                expected.push(Expected { viewer, path, value, span: Span::default(), by_kind: false });
            }
        }
        if expected.is_empty() {
            return Err(Diagnostic::new(format!("there is no value under {} yet", quoted(words))).into());
        }
        let kind = StepKind::Expect(expected);
        self.step(kind.clone(), Default::default(), line)?;
        say(format!("- {}", write::step(&kind).join("\n  ")));
        say(paint(FAINT, "That is what the engine gives: check it against the rule."));
        Ok(())
    }
}
