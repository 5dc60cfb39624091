// The overview's search box. Rules are found by ranking.js, and an open question or a scenario if every word
// typed starts a word of it.
"use strict";

const MOST_SHOWN = 100;
const box = document.querySelector("#search");
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const spaced = (text) => " " + text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim() + " ";
for (const entry of [...QUESTIONS, ...SCENARIOS]) entry.searched = spaced([entry.title, entry.place, entry.words].join(" "));

function row(entry) {
  const item = document.querySelector("#row").content.cloneNode(true);
  const [tag, link, text, place] = item.querySelectorAll(".tag, a, p, small");
  tag.classList.add(entry.tag);
  tag.textContent = entry.tag.replaceAll("-", " ");
  link.href = entry.href;
  link.className = entry.kind;
  link.textContent = entry.title;
  text.textContent = entry.text ?? "";
  place.textContent = entry.place;
  return item;
}

function findByWords(entries, query) {
  // A page belongs to the document before it, and p1 is not p10.
  const words = spaced(query).match(/\S+ p\d+ |\S+/g) ?? [];
  const found = entries.filter(({ searched }) => words.length && words.every((word) => searched.includes(" " + word)));
  const inTitle = (entry) => words.filter((word) => spaced(entry.title).includes(" " + word)).length;
  return found.sort((one, other) => inTitle(other) - inTitle(one));
}

// Those that have the words, then those that bear on the rules that best answer them.
function findQuestions(query, bestRules) {
  const bearing = bestRules.flatMap((rule) => QUESTIONS.filter(({ place }) => INDEX.rules[rule].questions.includes(place)));
  return [...new Set([...findByWords(QUESTIONS, query), ...bearing])];
}

// A row whose button gives way to these entries.
function moreRow(entries) {
  const item = document.querySelector("#more").content.firstElementChild.cloneNode(true);
  const button = item.querySelector("button");
  button.textContent = `Show ${counted(entries.length, "more rule")}`;
  button.addEventListener("click", () => {
    const before = item.previousElementSibling;
    item.replaceWith(...entries.map(row));
    before.nextElementSibling.querySelector("a").focus();
  });
  return item;
}

function search() {
  const { found, isRanked } = findRules(box.value);
  const rules = found.map((rule) => RULES[rule]);
  const rest = rules.slice(isRanked ? INDEX.bestFew : MOST_SHOWN);
  const questions = findQuestions(box.value, isRanked ? found.slice(0, INDEX.bestFew) : []);
  const games = findByWords(SCENARIOS, box.value);
  const cut = games.length > MOST_SHOWN ? ` (the first ${MOST_SHOWN} are listed)` : "";
  const open = questions.length ? `, ${counted(questions.length, "open question")}` : "";
  const counts = `${counted(rules.length, "rule")}${open} and ${counted(games.length, "scenario")}${cut}`;
  document.querySelector("#count").textContent = box.value.trim() ? counts : "";
  document.querySelector("#found").replaceChildren(
    ...rules.slice(0, rules.length - rest.length).map(row),
    ...(rest.length ? [moreRow(rest)] : []),
    ...questions.map(row),
    ...games.slice(0, MOST_SHOWN).map(row));
}

box.value ||= new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
box.addEventListener("input", () => {
  history.replaceState(null, "", "#" + new URLSearchParams({ q: box.value }));
  search();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input")) {
    event.preventDefault();
    box.focus();
  }
});
search();
