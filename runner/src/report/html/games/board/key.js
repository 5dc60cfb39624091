// The legend of the drawn board.

const boardKey = (() => {
  const entry = (meaning, ...drawn) =>
    make("li", {}, make("svg:svg", { viewBox: "-10 -10 20 20", "aria-hidden": "true" }, ...drawn), meaning);
  function sample(kind, owner, label) {
    const drawn = drawPiece({ kind, owner, label });
    drawn.classList.add("sample");
    return drawn;
  }
  // Drawn at about the map's scale, so that its patterns and lines look as they do there.
  const patch = (kind) => make("svg:rect", { class: `patch ${kind}`, x: -4, y: -4, width: 8, height: 8, transform: "scale(2.2)" });
  // An entry for what only some games have. It is shown while the board has something that matches the selector.
  function optional(selector, ...parts) {
    const item = entry(...parts);
    item.dataset.shownWith = selector;
    return item;
  }
  return make("ul", { class: "board-key", "aria-label": "Key to the map" },
    entry("regular forces", sample("forces", "", 5)),
    entry("elite forces, counted apart", sample("forces elite", "", 2)),
    entry("advisors, counted apart", sample("advisors", "", 1)),
    entry("spice", sample("spice", "", 8)),
    entry("No-Field token", sample("token", "", "?")),
    entry("on the rim, a faction’s circle and colour", sample("seat", "", "A")),
    optional(".mobile:not([hidden])", "Ixian Suboids", sample("forces", "ixians", 3)),
    optional(".mobile:not([hidden])", "Ixian Cyborgs", sample("forces elite", "ixians", 3)),
    optional(".mobile:not([hidden])", "where the Hidden Mobile Stronghold points", sample("pointer", "ixians", "H")),
    optional(".tech", "on the rim, a Tech Token: Axlotl Tanks, Heighliners, Spice Production", sample("tech", "", "A")),
    entry("the storm", patch("stormy")),
    entry("the battle", patch("fought")),
    entry("just changed", patch("changed")),
    entry("just emptied", patch("changed"), drawCross()),
    entry("destroyed Shield Wall", patch("destroyed")),
    make("li", {}, "Tap or click a place to read what is there."));
})();

// Leaves out of the key what the board does not have.
function fitKey() {
  for (const item of boardKey.querySelectorAll("[data-shown-with]")) item.hidden = !figure.querySelector(item.dataset.shownWith);
}
