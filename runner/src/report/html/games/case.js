// Steps through a scenario's games: the controls, the address, and where a page opens.

const replay = replayOf(document.body.dataset.replay);
const { seats, cited, cases } = replay;
const viewers = ["public", ...seats.map(([faction]) => faction), ALL_SECRETS];
const main = document.querySelector("main");
const ownText = main.querySelector("pre[data-name]");
const accounts = [...main.querySelectorAll(".account")];
// `rule` and `question` are what the reader came to see, if the address says.
const at = { case: 0, index: 0, view: "public", rule: null, question: null };
let frames = [];

// Where to open

const soughtRules = () => (at.rule ? [at.rule] : cited);

function showsWhatIsSought(frame, viewer) {
  const { rules, questions } = toldTo(frame, viewer);
  return at.question && !at.rule ? questions.includes(at.question) : soughtRules().some((id) => rules.includes(id));
}

// What is applied in the steps that `from` brings does not count for the scenario.
const isOwn = (frame) => frame.file === replay.files.length;

// How many frames at the end of a case are those of its own branch.
const branchFrames = (number) => cases[number].parts.at(-1)?.frames.length ?? 0;

// The last frame of a case that shows what is sought, in the first view that may know of it.
function showing(number) {
  const all = framesOf(cases[number]);
  const isShown = (frame) => showsWhatIsSought(frame, ALL_SECRETS);
  const own = all.findLastIndex((frame) => isOwn(frame) && isShown(frame));
  const index = own < 0 && at.question ? all.findLastIndex(isShown) : own;
  if (index < 0) return null;
  const isInItsBranch = index >= all.length - branchFrames(number);
  return { index, isInItsBranch, view: [at.view, ...viewers].find((viewer) => showsWhatIsSought(all[index], viewer)) };
}

// Where a case makes its point: its failure, or what is sought, which is at least one of its cited rules, or else its end.
function pointOf(number) {
  const [all, { failure }] = [framesOf(cases[number]), cases[number].standing];
  const sought = showing(number);
  const isAskedFor = sought && (at.rule || at.question) && cases[number].standing.verdict !== "failed";
  if (!failure || isAskedFor) return sought ?? { index: all.length - 1, view: at.view };
  return { index: indexOf(all, failure.step ?? Infinity, 0), view: failure.view };
}

// A failed case comes first, then one that shows what is sought in its own branch, then one that shows it at all.
function firstCase() {
  const failed = (verdicts) => cases.findIndex(({ standing }) => verdicts.includes(standing.verdict));
  const shown = at.rule || at.question ? cases.map((_, number) => showing(number)) : [];
  const found = [failed(["failed"]), shown.findIndex((it) => it?.isInItsBranch), shown.findIndex(Boolean), failed(["known-failure", "differs"])];
  return found.find((number) => number >= 0) ?? 0;
}

function indexOf(all, step, moment) {
  const wanted = Math.max(0, Math.min(Math.trunc(step) || 0, all.at(-1)?.step ?? 0));
  const find = (moment) => all.findIndex((frame) => frame.step === wanted && frame.moment === moment);
  return find(moment) < 0 ? find(0) : find(moment);
}

// The address

function address(keys) {
  const given = Object.entries({ ...keys, rule: at.rule, question: at.question }).filter(([, value]) => value || value === 0);
  return "#" + new URLSearchParams(given);
}

const presentAddress = () => address({ case: at.case + 1, step: frames[at.index]?.step, view: at.view, moment: frames[at.index]?.moment || null });

function followAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  at.rule = given.get("rule");
  at.question = given.get("question");
  at.view = viewers.includes(given.get("view")) ? given.get("view") : "public";
  at.case = given.has("case") ? Math.max(0, Math.min(Math.trunc(given.get("case")) - 1 || 0, cases.length - 1)) : firstCase();
  frames = framesOf(cases[at.case]);
  showVerdict(cases[at.case].standing);
  showJumps();
  const point = given.has("step") ? { index: indexOf(frames, Number(given.get("step")), Number(given.get("moment"))) } : pointOf(at.case);
  go({ ...point, ...(given.has("view") ? { view: at.view } : {}) });
}

function go({ index = at.index, view = at.view }) {
  at.index = Math.max(0, Math.min(index, frames.length - 1));
  at.view = view;
  history.replaceState(null, "", presentAddress());
  show();
}

// The parts of the page

const button = (attributes, action, ...label) => Object.assign(make("button", attributes, ...label), { onclick: action });
const caseName = ({ branch, standing }) =>
  (branch === null ? `${standing.game} game` : cases[0].standing.game === cases.at(-1).standing.game ? branch : `${branch} (${standing.game})`);
const tabs = cases.map((played) => make("a", { class: played.standing.verdict }, caseName(played)));
const verdict = make("div", { class: "verdict" });
const script = new ScriptPane([...replay.files, [ownText.dataset.name, ownText.textContent]]);
script.dim(cases.flatMap((played) => played.parts));

const back = button({ title: "Left arrow" }, () => go({ index: at.index - 1 }), "‹ Back");
const next = button({ title: "Right arrow" }, () => go({ index: at.index + 1 }), "Next ›");
const slider = Object.assign(make("input", { type: "range", min: 0, "aria-label": "Step" }), { oninput: () => go({ index: slider.valueAsNumber }) });
const marks = make("span", { class: "marks", "aria-hidden": true });
const counter = make("output", {});
const jump = Object.assign(make("select", { "aria-label": "Go to a turn, phase or battle" }), { onchange: () => go({ index: Number(jump.value) }) });
// On a phone a view goes by its short name, so that all of them fit.
const viewNames = (view) => ({ public: ["Public", "Public"], [ALL_SECRETS]: ["All secrets", "All"] })[view] ?? [named(view), initials(view)];
const switches = viewers.map((view) => {
  const [name, short] = viewNames(view);
  const dot = seats.some(([faction]) => faction === view) ? [make("i", { class: "dot" })] : [];
  return button({ "data-faction": view, "data-short": short, "aria-label": name }, () => go({ view }), ...dot, make("span", {}, name));
});
const controls = make("div", { class: "controls" },
  make("div", { class: "stepper" }, back, next, make("span", { class: "track" }, marks, slider), counter), jump,
  make("div", { class: "viewers", role: "group", "aria-label": "Whose view" }, ...switches));
const told = make("div", { class: "card told", "aria-live": "polite", tabindex: 0, role: "region", "aria-label": "What happens" });
const boardBox = make("div", { class: "board-box" }, figure);
const stage = make("div", { class: "stage" }, boardBox, told, script.element);
const held = make("div", { class: "holdings" });
const citedList = make("ul", { class: "cited" });
const terms = make("ul", { class: "terms" });
const about = make("section", { class: "about" },
  make("h2", {}, "What this scenario shows"), ...main.querySelectorAll(".notes, .review"), citedList, make("h2", {}, "Key"), terms);

for (const element of [ownText, ...accounts]) element.remove();
main.append(
  ...(cases.length > 1 ? [filled(make("nav", { class: "cases", "aria-label": "Cases" }), tabs)] : []),
  verdict, make("div", { class: "player" }, controls, stage, boardKey, held), about);

// Showing a frame

function seek(keys) {
  location.hash = new URLSearchParams(keys);
}

function showVerdict({ verdict: id, game, why, provisional, rulings, failure }) {
  const tag = (tone, text) => make("span", { class: `tag ${tone}`, title: GAME.terms[text] ?? "" }, text);
  const toFailure = failure?.step ? [make("a", { href: address({ case: at.case + 1, step: failure.step, view: failure.view }) }, `at step ${failure.step}`)] : [];
  const shortcut = (rule) => button({ class: "rule", "aria-pressed": rule === at.rule, title: "Go to the step that applies it" }, () => seek({ rule }), rule);
  const ruling = (it) => make("p", { class: "ruled" }, tag("differs", it.isOwn ? "its own ruling" : "the table’s ruling"), " ",
    questionLink(it.question), ` is “${it.option}” here, not our default: ${optionSays(it)}`);
  const lines = rulings.map(ruling);
  verdict.replaceChildren(
    filled(make("p", { class: "tags" }, tag(id, spaced(id)), ...toFailure, make("small", {}, `${game} game`), why ?? "",
      ...(provisional.length ? [tag("provisional", "provisional"), ...provisional.map(questionLink)] : []),
      ...(cited.length ? [make("small", {}, "Cites")] : [])), cited.filter((rule) => !GAME.rules[rule]?.isUntraced).map(shortcut)),
    ...(lines.length > 2 ? [make("details", {}, make("summary", {}, `Played under ${lines.length} rulings that are not our defaults`), ...lines)] : lines),
    ...(GAME.isGuided ? [make("p", { class: "soft" }, "The pictures are of our engine’s game, along which the other engine was led.")] : []));
  citedList.replaceChildren();
  filled(citedList, cited.map((rule) => make("li", {}, ruleLink(rule),
    ...(GAME.rules[rule]?.isUntraced ? [" ", tag("untraced", "untraced")] : []), ...ruleText(rule, rulings))));
  const standings = [spaced(id), ...(provisional.length ? ["provisional"] : []), ...(cited.some((rule) => GAME.rules[rule]?.isUntraced) ? ["untraced"] : [])];
  terms.replaceChildren(...[...standings, ...GAME.grades].map(termLine));
}

// A tab keeps the step and the view. But from where one branch makes its point, it leads to where the other makes its own.
function showTabs() {
  const { step, moment } = frames[at.index] ?? {};
  const isAtItsPoint = at.index === pointOf(at.case).index && at.index >= frames.length - branchFrames(at.case);
  tabs.forEach((tab, number) => {
    const opensAtFailure = isAtItsPoint && cases[number].standing.failure;
    const place = isAtItsPoint ? { view: opensAtFailure ? null : at.view } : { step, view: at.view, moment: moment || null };
    tab.href = number === at.case ? presentAddress() : address({ case: number + 1, ...place });
    tab.ariaCurrent = number === at.case ? "true" : null;
  });
}

// An entry for each phase that has a frame, and for each battle.
function showJumps() {
  const [table, turns] = [new Table(), new Map()];
  let last;
  frames.forEach((frame, index) => {
    table.add(frame);
    const battle = frame.notes.some((note) => note.battle) && table.facts.get("public").get("battle");
    if (!battle && frame.turn === last?.turn && frame.phase === last?.phase) return;
    last = frame;
    const label = battle ? `Battle in ${named(battle.in)}: ${Object.keys(battle.plans ?? {}).map(named).join(" and ")}` : phaseName(frame.phase);
    if (!turns.has(frame.turn)) turns.set(frame.turn, make("optgroup", { label: turnName(frame.turn) }));
    turns.get(frame.turn).append(make("option", { value: index }, `${turnName(frame.turn)}: ${label}`));
  });
  jump.replaceChildren(make("option", { value: "", selected: "", hidden: "" }, "Go to…"), ...turns.values());
}

function showControls(frame, marked) {
  const [last, steps] = [frames.length - 1, frames.at(-1).step];
  const ofStep = frames.find((other) => other.step === frame.step && !other.moment);
  const step = frame.moment && ofStep.kind !== "arrival" ? frame.step - 1 : frame.step;
  const position = step ? `step ${step} of ${steps}` : "the start";
  const label = !frame.moment ? position : step === frame.step ? `during ${position}` : `after ${position}`;
  counter.value = label[0].toUpperCase() + label.slice(1);
  Object.assign(slider, { max: last, value: at.index, ariaValueText: counter.value });
  back.ariaDisabled = at.index === 0;
  next.ariaDisabled = at.index === last;
  switches.forEach((it, number) => (it.ariaPressed = viewers[number] === at.view));
  marks.replaceChildren();
  filled(marks, frames.flatMap((it, index) => (marked.has(it) ? [make("i", { style: `left: ${(100 * index) / (last || 1)}%` })] : [])));
  jump.value = "";
}

function show() {
  const { standing } = cases[at.case];
  const [frame, failedStep] = [frames[at.index], standing.failure?.step];
  const marked = new Set(frames.filter((it) => (isOwn(it) || at.question) && showsWhatIsSought(it, at.view)));
  const isAtFailure = standing.failure && (!frame || at.index === indexOf(frames, failedStep ?? Infinity, 0));
  const own = accounts.filter((it) => Number(it.dataset.case) === at.case + 1);
  const [sought, chooseView] = [[...soughtRules(), at.question], (view) => go({ view })];
  const failure = isAtFailure ? failureFor(own, at.view, cited, chooseView) : [];
  showTabs();
  script.show({ frames, now: frame, marked, failedStep, goTo: (step) => go({ index: indexOf(frames, step, 0) }) });
  for (const part of [controls, boardBox, boardKey, held]) part.hidden = !frame;
  if (!frame) return told.replaceChildren(make("p", {}, "No step of this case was played."), ...failure);
  const { table, view, before } = viewsAt(frames, at.index, at.view);
  showControls(frame, marked);
  showBoard(view, seats, before);
  fitKey();
  told.replaceChildren(...account({ history: frames.slice(0, at.index + 1), table, view, viewer: at.view, standing, sought, failure, chooseView }));
  told.scrollTop = 0;
  held.replaceChildren(...holdings(seats, view, before));
}

// A long title or many cases may push the stage out of the window.
function bringStageIntoView() {
  const isBarAtFoot = getComputedStyle(controls).position === "fixed";
  const needed = isBarAtFoot ? told.getBoundingClientRect().top + 150 + controls.offsetHeight : boardBox.getBoundingClientRect().bottom;
  const most = (isBarAtFoot ? stage : controls).getBoundingClientRect().top;
  if (needed > innerHeight) scrollBy(0, Math.min(needed - innerHeight, most));
}

// The skip link must not cost the address its place.
document.querySelector(".skip").onclick = (event) => {
  event.preventDefault();
  main.tabIndex = -1;
  main.focus();
};
addEventListener("hashchange", () => (location.hash === "#main" ? go({}) : followAddress()));
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented || event.target === jump) return;
  const by = event.target !== slider && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by) go({ index: at.index + by });
  else if (event.key === "v") go({ view: viewers[(viewers.indexOf(at.view) + 1) % viewers.length] });
  else return;
  event.preventDefault();
});
followAddress();
tabs[at.case].scrollIntoView({ block: "nearest", inline: "center" });
bringStageIntoView();
