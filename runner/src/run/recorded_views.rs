//! The views of a whole table in a form that is cheap to record: each is cut into sections, and a section that has not
//! changed is shared with the earlier record.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, OnceLock},
};

use dune_engine::{Faction, FactionView, Game, Phase, Place, PlaceView, Prompt, QueueView, View, Viewer};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::view::ViewTree;

/// A part of a view. Each of its fields is one *fact*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    /// The fields that say whose turn it is, and so change at every prompt.
    Point,
    /// The other fields at the top of the view.
    Table,
    Board,
    Faction(Faction),
}

const POINT_FIELDS: [&str; 4] = ["turn", "phase", "prompt", "queue"];

/// What everyone sees at one point: the sections of the public view, and those of a faction's view that differ.
#[derive(Clone, Debug, Default)]
pub struct TableViews(Arc<BTreeMap<(Viewer, Section), Arc<Recorded>>>);

/// A fact that differs between two records.
#[derive(Clone, Copy, Debug)]
pub struct FactChange<'a> {
    pub viewer: Viewer,
    pub section: Section,
    pub key: &'a str,
    /// None if the public fact is gone, or if a faction now sees it as the public does.
    pub value: Option<&'a Value>,
}

#[derive(Debug)]
struct Recorded {
    content: Content,
    facts: OnceLock<Map<String, Value>>,
}

/// Our own engine's sections keep their types, since these are many times quicker to compare than to turn into JSON.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
enum Content {
    Point {
        turn: u8,
        phase: Phase,
        prompt: Option<Prompt>,
        queue: Option<QueueView>,
    },
    /// A view from which the other sections have been taken.
    Table(Box<View>),
    Board(BTreeMap<Place, PlaceView>),
    Faction(Box<FactionView>),
    Json(Map<String, Value>),
}

/// One viewer's view, cut into its sections.
pub struct Sections(Vec<(Section, Content)>);

impl Sections {
    pub fn of_game(game: &Game, viewer: Viewer) -> Sections {
        let mut view = game.view(viewer);
        let (turn, phase) = (std::mem::take(&mut view.turn), std::mem::replace(&mut view.phase, Phase::Prediction));
        let point = Content::Point { turn, phase, prompt: view.prompt.take(), queue: view.queue.take() };
        let mut sections =
            vec![(Section::Point, point), (Section::Board, Content::Board(std::mem::take(&mut view.board)))];
        let factions = std::mem::take(&mut view.factions).into_iter();
        sections.extend(factions.map(|(faction, seen)| (Section::Faction(faction), Content::Faction(seen.into()))));
        sections.push((Section::Table, Content::Table(view.into())));
        Sections(sections)
    }

    pub fn of_tree(view: ViewTree) -> Sections {
        let mut table = fields(view.0);
        let point = POINT_FIELDS.iter().filter_map(|&key| table.remove_entry(key)).collect();
        let [board, factions] = ["board", "factions"].map(|key| fields(table.remove(key).unwrap_or_default()));
        let factions =
            factions.into_iter().filter_map(|(id, seen)| Some((Section::Faction(id.parse().ok()?), fields(seen))));
        let sections = [(Section::Point, point), (Section::Table, table), (Section::Board, board)].into_iter();
        Sections(sections.chain(factions).map(|(section, facts)| (section, Content::Json(facts))).collect())
    }
}

/// One section's public facts, or those in which a faction's view of it differs from the public one.
#[derive(Clone, Copy)]
struct OwnFacts<'a> {
    /// None if a faction sees the section as the public does.
    own: Option<&'a Map<String, Value>>,
    /// For a faction, the facts that its own replace.
    public: Option<&'a Map<String, Value>>,
}

impl<'a> OwnFacts<'a> {
    /// A public fact that the faction's view lacks is null.
    fn get(self, key: &str) -> Option<&'a Value> {
        let (own, public) = (self.own?.get(key), self.public.and_then(|public| public.get(key)));
        (own != public).then_some(own.unwrap_or(&Value::Null))
    }

    fn all(self) -> BTreeMap<&'a str, &'a Value> {
        let Some(own) = self.own else { return BTreeMap::new() };
        let lacking = self.public.into_iter().flat_map(Map::keys).filter(|key| !own.contains_key(*key));
        let differing =
            own.iter().filter(|&(key, value)| self.public.and_then(|public| public.get(key)) != Some(value));
        differing.chain(lacking.map(|key| (key, &Value::Null))).map(|(key, value)| (key.as_str(), value)).collect()
    }
}

/// The fields of a JSON object. Anything else has none.
fn fields(value: Value) -> Map<String, Value> {
    if let Value::Object(fields) = value { fields } else { Map::new() }
}

impl Recorded {
    fn new(content: Content) -> Arc<Recorded> {
        Arc::new(Recorded { content, facts: OnceLock::new() })
    }

    fn facts(&self) -> &Map<String, Value> {
        match &self.content {
            Content::Json(facts) => facts,
            content => self.facts.get_or_init(|| {
                let mut facts = fields(json!(content));
                if matches!(content, Content::Table(_)) {
                    facts.retain(|key, _| !POINT_FIELDS.contains(&key.as_str()) && key != "board" && key != "factions");
                }
                facts
            }),
        }
    }
}

impl Section {
    /// The dotted path of one of its facts.
    pub fn path(self, key: &str) -> String {
        match self {
            Section::Point | Section::Table => key.to_owned(),
            Section::Board => format!("board.{key}"),
            Section::Faction(faction) => format!("factions.{faction}.{key}"),
        }
    }
}

impl TableViews {
    /// The views after these. Each faction's comes from `own`.
    pub fn followed_by(&self, public: Sections, own: Vec<(Faction, Sections)>) -> TableViews {
        let mut next = BTreeMap::<_, Arc<Recorded>>::new();
        let own = own.into_iter().map(|(faction, sections)| (faction.into(), sections));
        for (viewer, Sections(sections)) in [(Viewer::Public, public)].into_iter().chain(own) {
            for (section, content) in sections {
                if next.get(&(Viewer::Public, section)).is_none_or(|public| public.content != content) {
                    let earlier = self.0.get(&(viewer, section)).filter(|earlier| earlier.content == content);
                    next.insert((viewer, section), earlier.cloned().unwrap_or_else(|| Recorded::new(content)));
                }
            }
        }
        TableViews(Arc::new(next))
    }

    /// The views after these, if the public one shows that only the point of the game has changed, and if no secret has.
    ///
    /// # Errors
    /// More has changed. The public view is given back.
    pub fn moved_on(&self, public: Sections) -> Result<TableViews, Sections> {
        let is_as_before = |(section, content): &(Section, Content)| {
            *section == Section::Point
                || self.section(Viewer::Public, *section).is_some_and(|it| it.content == *content)
        };
        if !public.0.iter().all(is_as_before) {
            return Err(public);
        }
        let mut next = (*self.0).clone();
        next.retain(|&(_, section), _| section != Section::Point);
        let point = public.0.into_iter().filter(|(section, _)| *section == Section::Point);
        next.extend(point.map(|(section, content)| ((Viewer::Public, section), Recorded::new(content))));
        Ok(TableViews(Arc::new(next)))
    }

    fn section(&self, viewer: Viewer, section: Section) -> Option<&Recorded> {
        self.0.get(&(viewer, section)).map(|recorded| &**recorded)
    }

    /// Whether the two hold one record of this viewer's section, or neither holds any.
    fn shares(&self, other: &TableViews, viewer: Viewer, section: Section) -> bool {
        let [own, others] = [self, other].map(|views| views.section(viewer, section));
        own.zip(others).map_or(own.is_none() && others.is_none(), |(own, others)| {
            std::ptr::eq(own, others) || own.content == others.content
        })
    }

    fn own_facts(&self, viewer: Viewer, section: Section) -> OwnFacts<'_> {
        let facts = |viewer| self.section(viewer, section).map(Recorded::facts);
        OwnFacts { own: facts(viewer), public: facts(Viewer::Public).filter(|_| viewer != Viewer::Public) }
    }

    fn own_fact(&self, viewer: Viewer, section: Section, key: &str) -> Option<&Value> {
        self.own_facts(viewer, section).get(key)
    }

    /// The facts that differ from those of `before`, the public ones first.
    pub fn changes_since<'a>(&'a self, before: &'a TableViews) -> Vec<FactChange<'a>> {
        let mut changes = Vec::new();
        for &(viewer, section) in BTreeSet::from_iter(self.0.keys().chain(before.0.keys())) {
            if self.shares(before, viewer, section) && self.shares(before, Viewer::Public, section) {
                continue;
            }
            let [new, mut old] = [self, before].map(|views| views.own_facts(viewer, section).all());
            let first = changes.len();
            for (key, value) in new {
                if old.remove(key) != Some(value) {
                    changes.push(FactChange { viewer, section, key, value: Some(value) });
                }
            }
            changes.extend(old.into_keys().map(|key| FactChange { viewer, section, key, value: None }));
            changes[first..].sort_by_key(|change| change.key);
        }
        changes
    }

    /// Whether anyone's view of more than the point of the game may differ from that in `other`.
    pub fn may_differ_from(&self, other: &TableViews) -> bool {
        let mut sections = self.0.keys().chain(other.0.keys()).filter(|(_, section)| *section != Section::Point);
        sections.any(|&(viewer, section)| !self.shares(other, viewer, section))
    }

    /// A fact as `viewer` knows it. Without one, as well as anyone at the table knows it.
    pub fn fact(&self, viewer: Option<Viewer>, section: Section, key: &str) -> Cow<'_, Value> {
        let own = viewer.and_then(|viewer| self.own_fact(viewer, section, key));
        let mut known = Cow::Borrowed(own.or(self.own_fact(Viewer::Public, section, key)).unwrap_or(&Value::Null));
        let others = self.0.keys().filter(|&&(own, part)| viewer.is_none() && own != Viewer::Public && part == section);
        for other in others.filter_map(|&(own, _)| self.own_fact(own, section, key)) {
            reveal(known.to_mut(), other);
        }
        known
    }

    /// The view of `viewer`. Without one, all that anyone at the table knows.
    pub fn known_to(&self, viewer: Option<Viewer>) -> ViewTree {
        let mut sections = BTreeMap::<Section, Value>::new();
        for (&(own, section), recorded) in &*self.0 {
            let facts = || Value::Object(recorded.facts().clone());
            match (sections.get_mut(&section), viewer) {
                (Some(known), None) => reveal(known, &facts()),
                _ if own == Viewer::Public || viewer == Some(own) => drop(sections.insert(section, facts())),
                _ => {}
            }
        }
        let (mut known, mut factions) = (Map::from_iter([("board".to_owned(), json!({}))]), Map::new());
        for (section, facts) in sections {
            match section {
                Section::Point | Section::Table => known.extend(fields(facts)),
                Section::Board => known.extend([("board".to_owned(), facts)]),
                Section::Faction(faction) => factions.extend([(faction.to_string(), facts)]),
            }
        }
        known.insert("factions".into(), factions.into());
        ViewTree(known.into())
    }
}

/// Fills in what is hidden in `known` from another's view of the same value.
pub fn reveal(known: &mut Value, other: &Value) {
    match known {
        _ if *other == "hidden" => {}
        Value::Object(entries) => entries.iter_mut().for_each(|(key, value)| reveal(value, &other[key])),
        _ if *known == "hidden" => known.clone_from(other),
        _ => {}
    }
}
