// The overview's search over ENTRIES. Every word typed must start a word of the entry.
"use strict";

const MOST_SHOWN = 100;
const box = document.querySelector("#search");
const spaced = (text) => " " + text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim() + " ";
const texts = ENTRIES.map((entry) => spaced([entry.title, entry.text, entry.place, entry.words].join(" ")));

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

function search() {
  // A page belongs to the document before it, and p1 is not p10.
  const words = spaced(box.value).match(/\S+ p\d+ |\S+/g) ?? [];
  const found = words.length ? ENTRIES.filter((_, index) => words.every((word) => texts[index].includes(" " + word))) : [];
  const inTitle = (entry) => words.filter((word) => spaced(entry.title).includes(" " + word)).length;
  found.sort((one, other) => inTitle(other) - inTitle(one));
  const kinds = ["rule", "scenario"].map((kind) => [kind, found.filter((entry) => entry.kind === kind)]);
  const counts = kinds.map(([kind, { length }]) =>
    `${length} ${kind}${length === 1 ? "" : "s"}${length > MOST_SHOWN ? ` (the first ${MOST_SHOWN} are listed)` : ""}`);
  document.querySelector("#count").textContent = words.length ? counts.join(" and ") : "";
  document.querySelector("#found").replaceChildren(...kinds.flatMap(([, entries]) => entries.slice(0, MOST_SHOWN).map(row)));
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
