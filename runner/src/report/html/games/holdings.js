// What a view holds, as a card for each faction and for the rest of the table.

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const hiddenOr = (value) => (value === "hidden" ? make("span", { class: "secret" }, "hidden") : words(value));

// Rows are [label, value, value before]. One that is blank, and was, is left out unless it is `always` wanted.
function holdingsCard(title, faction, rows, always = []) {
  const wanted = rows.filter(([label, value, old]) =>
    always.includes(label) || (value !== "hidden" && !(isBlank(value) && (isBlank(old) || old === "hidden"))));
  const rank = ([label]) => (always.includes(label) ? always.indexOf(label) : always.length);
  wanted.sort((one, other) => rank(one) - rank(other));
  const entries = wanted.flatMap(([label, value, old]) =>
    [make("dt", {}, label), make("dd", {}, same(value, old) ? hiddenOr(value) : make("mark", {}, hiddenOr(value)))]);
  const heading = make("h2", {}, ...(faction ? [make("i", { class: "dot" })] : []), title);
  return entries.length ? [make("section", faction ? { "data-faction": faction } : {}, heading, make("dl", {}, ...entries))] : [];
}

const LABELS = {
  "card-choices": "choosing from", "face-dancers": "Face Dancers", "revealed-face-dancers": "revealed Face Dancers",
  "mobile-stronghold": "Hidden Mobile Stronghold points at", sandtrout: "Sandtrout", "tech-tokens": "Tech Tokens",
};

function ixianForces(forces) {
  const { regular, elite } = typeof forces === "number" ? { regular: forces } : (forces ?? {});
  return [[regular, "Suboid"], [elite, "Cyborg"]].filter(([count]) => count).map(([count, noun]) => counted(count, noun)).join(", ") || forces;
}

// The value at a path, in words of its own where those of `words` would not do.
function worded(view, path) {
  const [value, [section, owner, key]] = [view.get(path), path.split(".")];
  if (!value || value === "hidden") return value;
  if (section === "board" && value.ixians) return { ...value, ixians: ixianForces(value.ixians) };
  if (owner === "ixians" && ["reserves", "tanks"].includes(key)) return ixianForces(value);
  if (key === "revival-offer") return `${words(value.leader)} for ${value.spice} spice`;
  if (key === "tech-tokens") return techTokensOf(view, owner).map(({ token, spice }) => named(token) + (spice ? ` (${spice} spice on it)` : ""));
  return value;
}

function holdings(seats, view, before = view) {
  const row = (label, key) => [LABELS[label] ?? spaced(label), worded(view, key), worded(before, key)];
  const fields = (key) => Object.entries(view.get(key) ?? {}).map(([name, part]) => [spaced(name), part, before.get(key)?.[name]]);
  const first = ["spice", "hand", "traitors", "reserves", "tanks"];
  const unwanted = ["ally", ...(view.get("turn") ? ["traitor-choices"] : [])];
  const factions = seats.flatMap(([faction]) => {
    const keys = under(view, `factions.${faction}.`).map(([key]) => key).filter((key) => !unwanted.includes(key));
    // The Tleilaxu have Face Dancers where others have traitors.
    const always = first.map((key) => (key === "traitors" && faction === "tleilaxu" ? LABELS["face-dancers"] : key));
    return holdingsCard(named(faction), faction, keys.sort().map((key) => row(key, `factions.${faction}.${key}`)), always);
  });
  const apart = ["turn", "phase", "prompt", "battle", "auction", "discards", "queue", "truthtrance", "tech-income"];
  const table = [...view.keys()].filter((key) => !key.includes(".") && !apart.includes(key)).sort().map((key) => row(key, key));
  const places = [...new Set([...under(view, "board."), ...under(before, "board.")].map(([place]) => place))].sort();
  return [
    ...factions,
    ...holdingsCard("On the map", null, places.map((place) => [named(place), worded(view, `board.${place}`), worded(before, `board.${place}`)])),
    ...holdingsCard("Auction", null, fields("auction")),
    ...holdingsCard("The table", null, table),
    ...holdingsCard("Turn order", null, fields("queue")),
    ...holdingsCard("Discards", null, fields("discards")),
  ];
}
