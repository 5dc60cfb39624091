// Steps through a scenario's games. The page holds numbers into SHARED, as replay.rs describes.

const replay = JSON.parse(document.querySelector("#replay").textContent);
const seats = SHARED[replay.seats];
const viewers = ["public", ...seats.map(([faction]) => faction)];
const frames = replay.steps.map(([file, first, last, changed, rules, told]) => ({ file, first, last, changed, rules, told }));
const verdicts = [...document.querySelectorAll(".verdict")];
const tabs = [...document.querySelectorAll(".cases a")];
const at = { case: 0, step: 0, view: "public" };

const path = () => replay.cases[at.case].flatMap(([first, end]) => frames.slice(first, end));
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// What the chosen viewer knows after so many steps, by path.
function viewAfter(count) {
  const known = { public: new Map(), own: new Map() };
  for (const [viewer, key, ...value] of path().slice(0, count).flatMap((frame) => frame.changed.map((n) => SHARED[n]))) {
    const facts = viewer === "public" ? known.public : viewer === at.view ? known.own : null;
    if (value.length) facts?.set(key, value[0]);
    else facts?.delete(key);
  }
  return new Map([...known.public, ...known.own]);
}

// The script

const script = document.querySelector(".script");
const ownText = script.querySelector("pre");
const files = [...replay.files.map((n) => SHARED[n]), [ownText.dataset.name, ownText.textContent]];
const lines = files.map(([, text]) => text.split("\n").map((line) => {
  const [, indent, key, rest] = line.match(/^([\s-]*)([\w@.' -]+(?=:(?:\s|$)))?(.*)$/s);
  const [, code, comment] = rest.match(/^([^#"']*(?:\s|^))(#.*)$/s) ?? [null, rest, ""];
  return make("li", {}, indent, make("b", {}, key ?? ""), code, make("i", {}, comment));
}));
// A file may have more lines than a call may have arguments.
const listed = (items) => items.reduce((list, item) => (list.append(item), list), make("ol", {}));
script.replaceChildren(...files.flatMap(([name], file) => [make("h2", {}, name), listed(lines[file])]));
const linesOf = (frame) => lines[frame.file].slice(frame.first - 1, frame.last);

function showScript() {
  for (const line of lines.flat()) Object.assign(line, { className: "", onclick: null });
  for (const line of frames.flatMap(linesOf)) line.className = "elsewhere";
  path().forEach((frame, step) => {
    for (const line of linesOf(frame)) Object.assign(line, { className: "played", onclick: () => go({ step }) });
  });
  if (!path().length) return;
  if ("broke" in verdicts[at.case].dataset) for (const line of linesOf(path().at(-1))) line.classList.add("broke");
  const now = linesOf(path()[at.step]);
  for (const line of now) line.classList.add("now");
  const top = now[0]?.offsetTop ?? 0;
  if (top < script.scrollTop || now.at(-1)?.offsetTop > script.scrollTop + script.clientHeight - 60) {
    script.scrollTop = top - script.clientHeight / 3;
  }
}

// What the viewer knows, in words

// Rows are [label, value, value before the step]. One that is blank, and was, is left out.
function card(title, faction, rows, always = []) {
  const wanted = rows.filter(([label, value, old]) =>
    always.includes(label) || (value !== "hidden" && !(isBlank(value) && (isBlank(old) || old === "hidden"))));
  const rank = ([label]) => (always.includes(label) ? always.indexOf(label) : always.length);
  wanted.sort((one, other) => rank(one) - rank(other));
  const entries = wanted.flatMap(([label, value, old]) => {
    const text = value === "hidden" ? make("span", { class: "secret" }, "hidden") : words(value);
    const changed = at.step > 0 && !same(value, old);
    return [make("dt", {}, label), make("dd", {}, changed ? make("mark", {}, text) : text)];
  });
  const heading = make("h2", {}, ...(faction ? [make("i", { class: "dot" })] : []), title);
  return entries.length ? [make("section", faction ? { "data-faction": faction } : {}, heading, make("dl", {}, ...entries))] : [];
}

function holdings(view, before) {
  const row = (label, key) => [spaced(label), view.get(key), before.get(key)];
  const fields = (value, old) => Object.entries(value ?? {}).map(([key, part]) => [spaced(key), part, old?.[key]]);
  const first = ["spice", "hand", "traitors", "reserves", "tanks"];
  const unwanted = ["may", "ally", ...(view.get("turn") ? ["traitor-choices"] : [])];
  const factions = seats.flatMap(([faction]) => {
    const keys = under(view, `factions.${faction}.`).map(([key]) => key).filter((key) => !unwanted.includes(key));
    return card(named(faction), faction, keys.sort().map((key) => row(key, `factions.${faction}.${key}`)), first);
  });
  const { plans, ...battle } = view.get("battle") ?? {};
  const sides = Object.entries(plans ?? {}).flatMap(([faction, plan]) =>
    card(`Plan of ${named(faction)}`, faction, fields(plan, before.get("battle")?.plans?.[faction]), ["leader", "dial", "weapon", "defense"]));
  const apart = ["turn", "phase", "prompt", "battle", "auction", "discards", "queue"];
  const table = [...view.keys()].filter((key) => !key.includes(".") && !apart.includes(key)).sort().map((key) => row(key, key));
  const places = [...new Set([...under(view, "board."), ...under(before, "board.")].map(([place]) => place))].sort();
  const part = (title, key) => card(title, null, fields(view.get(key), before.get(key)));
  return [
    ...card("Battle", null, fields(battle, before.get("battle"))), ...sides, ...part("Auction", "auction"), ...factions,
    ...card("On the map", null, places.map((place) => [words(place), view.get(`board.${place}`), before.get(`board.${place}`)])),
    ...card("The table", null, table), ...part("Turn order", "queue"), ...part("Discards", "discards"),
  ];
}

function account(view, frame) {
  const [turn, phase, prompt] = ["turn", "phase", "prompt"].map((key) => view.get(key));
  const waits = !prompt ? "The game is over."
    : prompt.name === "phase-start" ? "The phase is about to start." : `The game is at “${prompt.name}”, with ${words(prompt.factions)}.`;
  const written = linesOf(frame).map((line) => line.textContent);
  const indent = written[0]?.search(/\S/) ?? 0;
  const told = frame.told.map((n) => SHARED[n]).filter(([viewer]) => viewer === "public" || viewer === at.view);
  const rules = frame.rules.map((n) => GAME.rules[n]);
  const cited = new Set([...document.querySelectorAll(".cited a")].map((link) => link.textContent));
  rules.sort((one, other) => cited.has(other.id) - cited.has(one.id));
  const rule = ({ id, href, says, pages }) => make("li", cited.has(id) ? { class: "own" } : {},
    make("a", { href: "../" + href, class: "rule" }, id), make("p", {}, says), make("small", {}, pages));
  const list = (title, name, items) => (items.length ? [make("h3", {}, title), make("ul", { class: name }, ...items)] : []);
  return [
    make("h2", {}, `${turn ? `Turn ${turn}` : "Set-up"}: ${spaced(GAME.phases[phase] ?? "")}`),
    make("p", { class: "soft" }, waits),
    make("pre", {}, written.map((line) => line.slice(Math.min(indent, line.search(/\S|$/)))).join("\n")),
    ...list(`Rules applied (${rules.length})`, "applied", rules.map(rule)),
    ...list("Also in this step", "also", told.map(([, line]) => make("li", {}, line))),
  ];
}

// The controls

const button = (attributes, action, ...label) => Object.assign(make("button", attributes, ...label), { onclick: action });
const back = button({ title: "Left arrow" }, () => go({ step: at.step - 1 }), "‹ Back");
const next = button({ title: "Right arrow" }, () => go({ step: at.step + 1 }), "Next ›");
const slider = make("input", { type: "range", min: 0, "aria-label": "Step" });
slider.oninput = () => go({ step: slider.valueAsNumber });
const counter = make("output", {});
const switches = viewers.map((view) => button({ "data-faction": view }, () => go({ view }),
  ...(view === "public" ? ["Public"] : [make("i", { class: "dot" }), named(view)])));
const [told, held] = [make("div", { class: "told" }), make("div", { class: "holdings" })];
const player = make("div", { class: "card player" },
  make("div", { class: "controls" }, back, next, slider, counter),
  make("div", { class: "viewers", role: "group", "aria-label": "Whose view" }, make("span", {}, "View"), ...switches),
  figure, told, held);
script.after(player);

function show() {
  verdicts.forEach((verdict, index) => (verdict.hidden = index !== at.case));
  tabs.forEach((tab, index) => (tab.ariaCurrent = index === at.case ? "true" : null));
  showScript();
  const last = path().length - 1;
  player.hidden = last < 0;
  if (player.hidden) return;
  Object.assign(slider, { max: last, value: at.step });
  counter.value = at.step ? `Step ${at.step} of ${last}` : "The start";
  back.ariaDisabled = at.step === 0;
  next.ariaDisabled = at.step === last;
  switches.forEach((it, index) => (it.ariaPressed = viewers[index] === at.view));
  const view = viewAfter(at.step + 1);
  showBoard(view, seats);
  told.replaceChildren(...account(view, path()[at.step]));
  held.replaceChildren(...holdings(view, viewAfter(at.step)));
}

function move(to) {
  const within = (number, length) => Math.max(0, Math.min(Math.trunc(number) || 0, length - 1));
  Object.assign(at, to);
  at.case = within(at.case, replay.cases.length);
  at.step = within(at.step, path().length);
  if (!viewers.includes(at.view)) at.view = "public";
  show();
}

function go(to) {
  move(to);
  history.replaceState(null, "", `#case=${at.case + 1}&step=${at.step}&view=${at.view}`);
}

// Without a step in the address, a case opens at its last, where it makes its point or fails.
function followAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const failed = verdicts.findIndex((verdict) => verdict.matches(".failed, .known-failure, .differs"));
  const number = given.get("case") ?? failed + 1;
  move({ case: number - 1, step: Number(given.get("step") ?? Infinity), view: given.get("view") ?? at.view });
}

addEventListener("hashchange", () => location.hash !== "#main" && followAddress());
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const by = event.target !== slider && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by) go({ step: at.step + by });
  else if (event.key === "v") go({ view: viewers[viewers.indexOf(at.view) + 1] });
  else return;
  event.preventDefault();
});
followAddress();
