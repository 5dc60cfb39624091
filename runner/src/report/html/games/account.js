// The words beside the board: a frame's sentences, its cards, and the rules that it applied.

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

function winnersBanner(view) {
  const winners = view.get("winners");
  if (!Array.isArray(winners) || !winners.length) return [];
  return [make("p", { class: "winners" }, make("b", {}, winners.length > 1 ? "Winners: " : "Winner: "), words(winners))];
}

const showAllButton = (chooseView) => Object.assign(make("button", {}, "Show every secret"), { onclick: () => chooseView(ALL_SECRETS) });

// `failure` are the elements that tell of the case's failure, if it is at this frame. `sought` are the rules and the open
// question that the reader came to see, which come first.
function account({ history, table, view, viewer, standing, sought, failure, chooseView }) {
  const frame = history.at(-1);
  const { sentences, rules, questions } = toldTo(frame, viewer);
  const kind = { check: "A check", refusal: "A refusal" }[frame.kind];
  const isKeptBack = kind && !failure.length && toldTo(frame, ALL_SECRETS).sentences !== sentences;
  const ownIf = (id) => (sought.includes(id) ? { class: "own" } : {});
  const rule = (id) => make("li", ownIf(id), ruleLink(id), ...ruleText(id, standing.rulings));
  const question = (id) => make("li", ownIf(id), questionLink(id), " ",
    ...(standing.provisional.includes(id) ? [make("span", { class: "tag provisional" }, "provisional")] : []),
    make("p", {}, GAME.questions[id]?.asks ?? ""));
  const parted = (ids, item) => [true, false].map((isSought) => ids.filter((id) => sought.includes(id) === isSought).map(item));
  const [[ownRules, otherRules], [ownQuestions, otherQuestions]] = [parted(rules, rule), parted(questions, question)];
  return [
    make("h2", {}, `${turnName(frame.turn)}: ${phaseName(frame.phase)}`, ...(kind ? [" ", make("span", { class: "tag plain" }, kind)] : [])),
    ...(frame.isLookAhead ? [make("p", { class: "aside" }, "This is tried on a copy of the game. The real game does not go this way, so the board stays as it is.")] : []),
    filled(make("div", { class: `sentences ${frame.kind}` }), sentences.map((sentence) => make("p", {}, sentence))),
    ...(isKeptBack ? [showAllButton(chooseView)] : []),
    ...winnersBanner(view), ...failure, ...battleCard(table, view, history), ...truthtranceCard(history),
    ...titled("The open question that comes up here", "applied", ownQuestions),
    ...titled(ownRules.length > 1 ? "The rules shown here" : "The rule shown here", "applied", ownRules),
    ...(frame.next ? [make("p", { class: "soft next" }, `Next, ${frame.next}.`)] : []),
    ...titled(`${ownRules.length ? "Other rules" : "Rules"} applied (${otherRules.length})`, "applied", otherRules),
    ...titled("Open questions on which this rests", "applied", otherQuestions),
    ...(rules.length ? [make("details", {}, make("summary", {}, "What a page’s grade means"), make("ul", { class: "terms" }, ...GAME.grades.map(termLine)))] : []),
  ];
}

// The account of a failure that the page holds for this view, with its rules linked.
function failureFor(accounts, viewer, cited, chooseView) {
  const own = accounts.find((it) => it.dataset.views.split(" ").includes(viewer));
  if (!own) return [make("div", { class: "failure" }, make("p", {}, "The cause of the failure is not for this view to know. ", showAllButton(chooseView)))];
  const linked = ({ localName, textContent }) => make(localName, { style: `--indent: ${textContent.search(/\S|$/) + 2}ch` },
    ...textContent.split(/([a-z][\w-]*(?:\.[\w-]+)+)/).map((part, index) => (index % 2 ? ruleLink(part) : part)));
  const citations = cited.length ? [filled(make("p", { class: "tags" }, "The scenario cites"), cited.map(ruleLink))] : [];
  return [make("div", { class: "failure" }, filled(make("pre", {}), [...own.children].map(linked)), ...citations)];
}
