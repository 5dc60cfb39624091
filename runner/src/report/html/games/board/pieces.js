// The pieces of the drawn board: which a view has, and how each looks.

// A piece is drawn within a circle of this radius, its edge included, and then scaled to fit its place.
const PIECE_RADIUS = 10;

// Marks a place that has been emptied. It is drawn at the scale of a piece.
const drawCross = () => make("svg:path", { class: "gone", d: "M-4-4 4 4M4-4-4 4" });

// `kind` is its classes, which choose the shape.
function drawPiece({ kind, owner, label }) {
  const shape = {
    spice: () => make("svg:path", { d: "M9.1 0 4.55 7.9H-4.55L-9.1 0-4.55-7.9H4.55Z" }),
    token: () => make("svg:rect", { x: -7.4, y: -7.4, width: 14.8, height: 14.8, rx: 3 }),
    pointer: () => make("svg:path", { d: "M9.1 0 0 9.1-9.1 0 0-9.1Z" }),
    tech: () => make("svg:path", { d: "M-8.5-8.5H8.5V3L0 9.5-8.5 3Z" }),
    sandtrout: () => make("svg:rect", { x: -32, y: -10, width: 64, height: 20, rx: 3 }),
  }[kind]?.() ?? make("svg:circle", { r: 9.1 });
  const isElite = kind === "forces elite";
  const star = isElite ? [make("svg:path", { class: "star", d: "M3.9-4.4 6.4 3.2-.1-1.5H7.9L1.4 3.2Z" })] : [];
  // Two characters or more are fitted to the shape, whatever the font.
  const fitted = String(label).length > 1 ? { textLength: isElite ? 7 : kind === "sandtrout" ? 56 : 12, lengthAdjust: "spacingAndGlyphs" } : {};
  const text = make("svg:text", { x: isElite ? -3.8 : 0, ...fitted }, label);
  return make("svg:g", { class: kind, "data-faction": owner }, shape, ...star, text);
}

// The pieces of each place that has any. A faction's regular forces, its elites and its advisors are a piece each.
function piecesByPlace(view, seats) {
  const places = new Map();
  const put = (place, piece) => places.set(place, [...(places.get(place) ?? []), piece]);
  for (const [place, contents] of under(view, "board.")) {
    const { spice, ...factions } = contents ?? {};
    for (const [owner, forces] of Object.entries(factions).sort(([one], [other]) => one.localeCompare(other))) {
      const { regular, elite, advisors } = typeof forces === "number" ? { regular: forces } : (forces ?? {});
      const nouns = owner === "ixians" ? ["Ixian Suboid", "Ixian Cyborg"]
        : [elite ? "regular force" : "force", "elite force"].map((noun) => `${named(owner)} ${noun}`);
      const kinds = [["forces", regular, nouns[0]], ["forces elite", elite, nouns[1]], ["advisors", advisors, `${named(owner)} advisor`]];
      for (const [kind, count, noun] of kinds.filter(([, count]) => count)) put(place, { kind, owner, label: count, said: counted(count, noun) });
    }
    if (spice) put(place, { kind: "spice", owner: "spice", label: spice, said: `${spice} spice` });
  }
  for (const [owner] of seats) {
    const token = view.get(`factions.${owner}.no-field`);
    if (!token?.at) continue;
    const [label, number] = token.value === "hidden" ? ["?", "face down"] : [token.value, `numbered ${token.value}`];
    put(token.at, { kind: "token", owner, label, said: `the ${named(owner)} No-Field token (${number})` });
  }
  const anchor = view.get("mobile-stronghold");
  if (anchor) put(anchor, { kind: "pointer", owner: "ixians", label: "H", said: "the pointer of the Hidden Mobile Stronghold" });
  return places;
}

// A faction's Tech Tokens, each with the spice that lies on it.
function techTokensOf(view, owner) {
  const held = view.get(`factions.${owner}.tech-tokens`);
  const spiceOn = (token) => (GAME.earningTokens[view.get("phase")] === token ? (view.get("tech-income") ?? 0) : 0);
  return Array.isArray(held) ? held.map((token) => ({ token, spice: spiceOn(token) })) : [];
}
