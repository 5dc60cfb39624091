// The cards that gather a battle, or a turn's Truthtrances, in one place. `history` is the frames up to the present one.

const unknown = (text) => make("span", { class: "secret" }, text);

// The notes of the present battle, from its choice on.
function battleNotes(history) {
  const notes = history.flatMap((frame) => frame.notes);
  return notes.slice(notes.findLastIndex((note) => note.battle) + 1);
}

function sumOf(total) {
  const parts = [`${total.forces} ${total.countsUndialed ? "undialed" : "dialed"}`];
  if (!total.countsUndialed) parts.push(`${total.leader} leader`);
  if (total.bonus) parts.push(`${total.bonus} Kwisatz Haderach`);
  return [make("small", {}, parts.join(" + ")), make("b", {}, ` = ${total.sum}`)];
}

function voiceOf(view, { voice, plans }) {
  const [order, kind] = Object.entries(voice)[0] ?? [];
  if (typeof kind !== "string") return null;
  const speakers = ["bene-gesserit", view.get("factions.bene-gesserit.allies")].flat();
  const hearer = Object.keys(plans).find((side) => !speakers.includes(side));
  const what = named(kind) === kind ? `a ${spaced(kind)}${kind === "worthless" ? " card" : ""}` : named(kind);
  return `The Voice, to ${named(hearer)}: you ${spaced(order)} play ${what}.`;
}

// A plan may be hidden or null as a whole.
const partOfPlan = (battle, side, key) => (battle?.plans?.[side]?.[key] !== undefined ? battle.plans[side][key] : "hidden");

function battleCard(table, view, history) {
  const [battle, frame] = [view.get("battle"), history.at(-1)];
  const hasJustEnded = view.get("phase") === "collection" && view.get("prompt")?.name === "phase-start";
  if (typeof battle?.plans !== "object" || !battle.plans || !(frame.phase === "battle" || hasJustEnded)) return [];
  const notes = battleNotes(history);
  const sides = Object.keys(battle.plans).sort((one, other) => (other === battle.aggressor) - (one === battle.aggressor));
  const row = (label, cell) => make("tr", {}, make("th", { scope: "row" }, label), ...sides.map((side) => make("td", {}, ...cell(side))));
  // Everyone sees who has yet to make a plan, but only a side's own view tells that from a hidden one.
  const hasPlan = (side) => partOfPlan(table.view(side).get("battle"), side, "spice") !== "hidden";
  const part = (key) => (side) => {
    const value = partOfPlan(battle, side, key);
    return [value === "hidden" && !hasPlan(side) ? unknown("not yet chosen") : hiddenOr(value)];
  };
  const isUsed = (key) => sides.some((side) => ![0, false, null, "hidden"].includes(partOfPlan(battle, side, key)));
  const traitors = Array.isArray(battle.traitors) ? battle.traitors : [];
  const leader = (side) => {
    const id = partOfPlan(battle, side, "leader");
    const isFaceDancer = side === battle.winner && notes.some((note) => note.faceDancer);
    const fate = isFaceDancer ? "Face Dancer" : traitors.includes(id) ? "traitor" : notes.some((note) => note.killed === id) ? "killed" : null;
    return [...part("leader")(side), ...(fate ? [" ", make("span", { class: "tag failed" }, fate)] : [])];
  };
  const head = (side) => make("th", { scope: "col", "data-faction": side }, make("i", { class: "dot" }), named(side),
    ...(side === battle.winner ? [" ", make("span", { class: "tag passed" }, "wins")] : []),
    ...(side === battle.aggressor ? [make("small", {}, "aggressor")] : []));
  const extras = [["Spice", "spice"], ["From the ally", "ally"], ["Kwisatz Haderach", "kwisatz-haderach"]].filter(([, key]) => isUsed(key));
  const totalOf = (side) => notes.find((note) => note.totalOf === side);
  const remarks = [
    battle.voice && voiceOf(view, battle),
    battle.watched && `The whole plan of ${named(battle.watched)} is seen.`,
    traitors.length && "A traitor decides it, so no totals are counted.",
    notes.some((note) => note.explosion) && "The explosion leaves no winner, so no totals are counted.",
    notes.some((note) => note.faceDancer) && "The winning leader was a Face Dancer. The win stands, but the winner’s forces go back to reserves.",
    Array.isArray(battle.audit) && battle.audit.length && `The audit showed ${words(battle.audit)}.`,
  ];
  return [make("section", { class: "battle" },
    make("h3", {}, `Battle in ${named(battle.in)}`),
    make("table", {},
      make("tr", {}, make("td", {}), ...sides.map(head)),
      row("Leader", leader), row("Dial", part("dial")), ...extras.map(([label, key]) => row(label, part(key))),
      row("Weapon", part("weapon")), row("Defense", part("defense")),
      ...(sides.every(totalOf) ? [row("Total", (side) => sumOf(totalOf(side)))] : [])),
    ...remarks.filter(Boolean).map((remark) => make("p", {}, remark)))];
}

// The questions of this turn.
function truthtranceCard(history) {
  const questions = [];
  for (const note of history.filter((frame) => frame.turn === history.at(-1).turn).flatMap((frame) => frame.notes)) {
    const answered = note.answer && questions.find((it) => !it.answer && it.asker === note.asker && it.asked === note.asked);
    if (answered) answered.answer = note.answer;
    else if (note.question !== undefined) questions.push({ ...note });
  }
  const line = ({ asker, asked, question, answer }) => make("p", {}, `${named(asker)} to ${named(asked)}: “${question}” `,
    answer ? make("b", {}, answer === "unknown" ? "I do not know" : answer) : unknown("not yet answered"));
  return questions.length ? [filled(make("section", { class: "truthtrance" }, make("h3", {}, "Truthtrance")), questions.map(line))] : [];
}
