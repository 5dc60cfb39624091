// What the parts of a scenario's page share. Only GAME.board.svg, our own drawing, is ever read as markup: all else is set as text.
"use strict";

function make(tag, attributes, ...children) {
  const drawn = tag.startsWith("svg:");
  const node = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4)) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

// Adds children to an element. There may be more of them than a call may have arguments.
const filled = (element, children) => children.reduce((parent, child) => (parent.append(child), parent), element);

const named = (id) => (Object.hasOwn(GAME.names, id) ? GAME.names[id] : id);
const initials = (id) => id.split("-").map((word) => word[0].toUpperCase()).join("");
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const spaced = (key) => key.replaceAll("-", " ");

const under = (view, prefix) =>
  [...view].filter(([key]) => key.startsWith(prefix)).map(([key, value]) => [key.slice(prefix.length), value]);

const isBlank = (value) => !value || value.length === 0 || (typeof value === "object" && Object.values(value).every(isBlank));

function words(value) {
  if (Array.isArray(value)) return value.map(words).join(", ") || "none";
  if (value === null || value === undefined) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object") return named(String(value));
  if (value.elite || value.advisors) {
    return ["regular", "elite", "advisors"].filter((kind) => value[kind]).map((kind) => `${value[kind]} ${kind}`).join(", ");
  }
  const parts = Object.entries(value).filter(([, part]) => !isBlank(part));
  return parts.map(([key, part]) => `${named(key) === key ? spaced(key) : named(key)} ${words(part)}`).join(", ") || "none";
}
