// The overview's search box. Rules are found by ranking.js, and a scenario if every word typed starts a word of it.
"use strict";

const MOST_SHOWN = 100;
const box = document.querySelector("#search");
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const spaced = (text) => " " + text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim() + " ";
const scenarios = ENTRIES.filter((entry) => entry.kind === "scenario");
const texts = scenarios.map((entry) => spaced([entry.title, entry.place, entry.words].join(" ")));

function row(entry) {
  const item = document.querySelector("#row").content.cloneNode(true);
  const [tag, link, text, place] = item.querySelectorAll(".tag, a, p, small");
  tag.classList.add(entry.tag);
  tag.textContent = entry.tag.replaceAll("-", " ");
  link.href = entry.href;
  link.className = entry.kind;
  link.textContent = entry.title;
  text.textContent = entry.text;
  place.textContent = entry.place;
  return item;
}

function findScenarios(query) {
  // A page belongs to the document before it, and p1 is not p10.
  const words = spaced(query).match(/\S+ p\d+ |\S+/g) ?? [];
  const found = scenarios.filter((_, index) => words.length && words.every((word) => texts[index].includes(" " + word)));
  const inTitle = (entry) => words.filter((word) => spaced(entry.title).includes(" " + word)).length;
  return found.sort((one, other) => inTitle(other) - inTitle(one));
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
  const rules = found.map((rule) => ENTRIES[rule]);
  const rest = rules.slice(isRanked ? INDEX.bestFew : MOST_SHOWN);
  const games = findScenarios(box.value);
  const cut = games.length > MOST_SHOWN ? ` (the first ${MOST_SHOWN} are listed)` : "";
  const counts = `${counted(rules.length, "rule")} and ${counted(games.length, "scenario")}${cut}`;
  document.querySelector("#count").textContent = box.value.trim() ? counts : "";
  document.querySelector("#found").replaceChildren(
    ...rules.slice(0, rules.length - rest.length).map(row),
    ...(rest.length ? [moreRow(rest)] : []),
    ...games.slice(0, MOST_SHOWN).map(row));
}

box.value ||= new URLSearchParams(location.hash.slice(1)).get("q") ?? "";
box.addEventListener("input", () => {
  history.replaceState(null, "", "#" + new URLSearchParams({ q: box.value }));
  search();
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    box.focus();
  }
});
search();
