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

function holdings(seats, view, before = view) {
  const row = (label, key) => [spaced(label), view.get(key), before.get(key)];
  const fields = (key) => Object.entries(view.get(key) ?? {}).map(([name, part]) => [spaced(name), part, before.get(key)?.[name]]);
  const first = ["spice", "hand", "traitors", "reserves", "tanks"];
  const unwanted = ["ally", ...(view.get("turn") ? ["traitor-choices"] : [])];
  const factions = seats.flatMap(([faction]) => {
    const keys = under(view, `factions.${faction}.`).map(([key]) => key).filter((key) => !unwanted.includes(key));
    return holdingsCard(named(faction), faction, keys.sort().map((key) => row(key, `factions.${faction}.${key}`)), first);
  });
  const apart = ["turn", "phase", "prompt", "battle", "auction", "discards", "queue", "truthtrance"];
  const table = [...view.keys()].filter((key) => !key.includes(".") && !apart.includes(key)).sort().map((key) => row(key, key));
  const places = [...new Set([...under(view, "board."), ...under(before, "board.")].map(([place]) => place))].sort();
  return [
    ...factions,
    ...holdingsCard("On the map", null, places.map((place) => [named(place), view.get(`board.${place}`), before.get(`board.${place}`)])),
    ...holdingsCard("Auction", null, fields("auction")),
    ...holdingsCard("The table", null, table),
    ...holdingsCard("Turn order", null, fields("queue")),
    ...holdingsCard("Discards", null, fields("discards")),
  ];
}
