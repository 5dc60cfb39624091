// The words beside the board: a frame's sentences, its battle or Truthtrance, and the rules that it applied.

const ruleLink = (id) => (Object.hasOwn(GAME.rules, id) ? make("a", { class: "rule", href: "../" + GAME.rules[id].href }, id) : id);
const questionLink = (id) => (Object.hasOwn(GAME.questions, id) ? make("a", { class: "rule", href: "../" + GAME.questions[id].href }, id) : id);
const titled = (title, name, items) => (items.length ? [make("h3", {}, title), filled(make("ul", { class: name }), items)] : []);
const turnName = (turn) => (turn ? `Turn ${turn}` : "Set-up");
const phaseName = (phase) => GAME.phases[phase] ?? phase;
const termLine = (term) => make("li", {}, make("span", { class: `tag ${term.replaceAll(" ", "-")}` }, term), ` ${GAME.terms[term]}`);
const optionSays = ({ question, option }) => GAME.questions[question]?.options[option] ?? "";

// A rule's words state our default, so where the case rules otherwise, its option comes first.
function ruleText(id, rulings) {
  const { says = "", pages = "", questions = [] } = GAME.rules[id] ?? {};
  const departures = rulings.filter(({ question }) => questions.includes(question));
  return [
    ...departures.map((ruling) =>
      make("p", { class: "ruled" }, make("b", {}, "In this case "), questionLink(ruling.question), ` is “${ruling.option}”: ${optionSays(ruling)}`)),
    departures.length ? make("p", { class: "soft" }, `By our default instead: ${says}`) : make("p", {}, says),
    make("small", {}, pages),
  ];
}

// The notes of the present battle, from its choice on.
function battleNotes(history) {
  const notes = history.flatMap((frame) => frame.notes);
  return notes.slice(notes.findLastIndex((note) => note.battle) + 1);
}

function sumOf(total) {
  if (!total) return [make("span", { class: "secret" }, "not counted")];
  const parts = [`${total.forces} ${total.countsUndialed ? "undialed" : "dialed"}`];
  if (!total.countsUndialed) parts.push(`${total.leader} leader`);
  if (total.bonus) parts.push(`${total.bonus} bonus`);
  return [make("small", {}, parts.join(" + ") + " = "), make("b", {}, String(total.sum))];
}

function battleCard(view, history) {
  const [battle, frame] = [view.get("battle"), history.at(-1)];
  const hasJustEnded = view.get("phase") === "collection" && view.get("prompt")?.name === "phase-start";
  if (!battle?.plans || !(frame.phase === "battle" || hasJustEnded)) return [];
  const notes = battleNotes(history);
  const sides = Object.keys(battle.plans).sort((one, other) => (other === battle.aggressor) - (one === battle.aggressor));
  const row = (label, cell) => make("tr", {}, make("th", { scope: "row" }, label), ...sides.map((side) => make("td", {}, ...cell(side))));
  const part = (key) => (side) => [hiddenOr(battle.plans[side][key])];
  const isUsed = (key) => sides.some((side) => battle.plans[side][key] && battle.plans[side][key] !== "hidden");
  const leader = (side) => {
    const id = battle.plans[side].leader;
    const fate = battle.traitors?.includes(id) ? "traitor" : notes.some((note) => note.killed === id) ? "killed" : null;
    return [hiddenOr(id), ...(fate ? [" ", make("span", { class: "tag failed" }, fate)] : [])];
  };
  const head = (side) => make("th", { scope: "col", "data-faction": side }, make("i", { class: "dot" }), named(side),
    ...(side === battle.winner ? [" ", make("span", { class: "tag passed" }, "wins")] : []),
    ...(side === battle.aggressor ? [make("small", {}, "aggressor")] : []));
  const extras = [["Spice", "spice"], ["From the ally", "ally"], ["Kwisatz Haderach", "kwisatz-haderach"]].filter(([, key]) => isUsed(key));
  const totalOf = (side) => notes.find((note) => note.totalOf === side);
  const isDecided = battle.winner || notes.some((note) => note.killed);
  const [order, kind] = Object.entries(battle.voice ?? {})[0] ?? [];
  return [make("section", { class: "battle" },
    make("h3", {}, `Battle in ${named(battle.in)}`),
    make("table", {},
      make("tr", {}, make("td", {}), ...sides.map(head)),
      row("Leader", leader), row("Dial", part("dial")), ...extras.map(([label, key]) => row(label, part(key))),
      row("Weapon", part("weapon")), row("Defense", part("defense")),
      ...(isDecided ? [row("Total", (side) => sumOf(totalOf(side)))] : [])),
    ...(order ? [make("p", {}, `The Voice: the opponent ${spaced(order)} play ${spaced(named(kind))}.`)] : []),
    ...(battle.watched ? [make("p", {}, `The whole plan of ${named(battle.watched)} is seen.`)] : []),
    ...(Array.isArray(battle.audit) && battle.audit.length ? [make("p", {}, `The audit showed ${words(battle.audit)}.`)] : []))];
}

// The questions of this turn. The view names the asker of the latest answer, which tells whose question that was.
function truthtranceCard(frames, index) {
  const [table, asked, real] = [new Table(), [], new Set(historyOf(frames, index))];
  for (const frame of frames.slice(0, index + 1)) {
    table.add(frame);
    if (!real.has(frame) || frame.turn !== frames[index].turn) continue;
    for (const note of frame.notes) {
      const { asker } = table.facts.get("public").get("truthtrance") ?? {};
      const open = asked.filter((it) => !it.answer);
      if (note.question !== undefined) asked.push({ ...note });
      else if (note.answer && open.length) (open.find((it) => it.asker === asker) ?? open[0]).answer = note.answer;
    }
  }
  const line = ({ asker, asked, question, answer }) => make("p", {}, `${named(asker)} to ${named(asked)}: “${question}” `,
    answer ? make("b", {}, answer === "unknown" ? "I do not know" : answer) : make("span", { class: "secret" }, "not yet answered"));
  return asked.length ? [filled(make("section", { class: "truthtrance" }, make("h3", {}, "Truthtrance")), asked.map(line))] : [];
}

function winnersBanner(view) {
  const winners = view.get("winners");
  if (!Array.isArray(winners) || !winners.length) return [];
  return [make("p", { class: "winners" }, make("b", {}, winners.length > 1 ? "Winners: " : "Winner: "), words(winners))];
}

// `failure` are the elements that tell of the case's failure, if it is at this frame. `sought` are the rules to put first.
function account({ frames, index, view, viewer, standing, sought, failure }) {
  const [frame, history] = [frames[index], historyOf(frames, index)];
  const { sentences, rules, questions } = toldTo(frame, viewer);
  const kind = { check: "A check", refusal: "A refusal" }[frame.kind];
  const aside = frame.isLookAhead ? "A look ahead, on a copy of the game: this is what follows if nobody reacts."
    : frames[index - 1]?.isLookAhead ? "Back in the real game, from before that look ahead." : null;
  const rule = (id) => make("li", sought.includes(id) ? { class: "own" } : {}, ruleLink(id), ...ruleText(id, standing.rulings));
  const question = (id) => make("li", {}, questionLink(id), " ",
    ...(standing.provisional.includes(id) ? [make("span", { class: "tag provisional" }, "provisional")] : []),
    make("p", {}, GAME.questions[id]?.asks ?? ""));
  const [first, others] = [true, false].map((isSought) => rules.filter((id) => sought.includes(id) === isSought).map(rule));
  return [
    make("h2", {}, `${turnName(frame.turn)}: ${phaseName(frame.phase)}`, ...(kind ? [" ", make("span", { class: "tag plain" }, kind)] : [])),
    ...(aside ? [make("p", { class: "aside" }, aside)] : []),
    filled(make("div", { class: `sentences ${frame.kind}` }), sentences.map((sentence) => make("p", {}, sentence))),
    ...winnersBanner(view), ...failure,
    ...titled(first.length > 1 ? "The rules shown here" : "The rule shown here", "applied", first),
    ...battleCard(view, history), ...truthtranceCard(frames, index),
    ...(frame.next ? [make("p", { class: "soft next" }, `Next, ${frame.next}.`)] : []),
    ...titled(`${first.length ? "Other rules" : "Rules"} applied (${others.length})`, "applied", others),
    ...titled("Open questions on which this rests", "applied", questions.map(question)),
    ...(rules.length ? [make("details", {}, make("summary", {}, "What a page’s grade means"), make("ul", { class: "terms" }, ...GAME.grades.map(termLine)))] : []),
  ];
}

// The account of a failure that the page holds for this view, with its rules linked.
function failureFor(accounts, viewer, cited, chooseView) {
  const own = accounts.find((it) => it.dataset.views.split(" ").includes(viewer));
  if (!own) {
    const showAll = Object.assign(make("button", {}, "Show every secret"), { onclick: () => chooseView(ALL_SECRETS) });
    return [make("div", { class: "failure" }, make("p", {}, "The cause of the failure is not for this view to know. ", showAll))];
  }
  const linked = (line) => make(line.localName, {}, ...line.textContent.split(/([a-z][\w-]*(?:\.[\w-]+)+)/).map((part, index) => (index % 2 ? ruleLink(part) : part)));
  const stake = cited.length ? [filled(make("p", { class: "tags" }, "At stake:"), cited.map(ruleLink))] : [];
  return [make("div", { class: "failure" }, filled(make("pre", {}), [...own.children].flatMap((line) => [linked(line), "\n"])), ...stake)];
}
