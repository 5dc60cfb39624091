// Sets the pieces of a view on the drawn board.

const figure = make("div", { class: "figure" });
figure.innerHTML = GAME.board;
const boardKey = (make("p", { class: "key" }, "A disc is forces: ★ with elites, dashed for advisors. A diamond is spice, a square a No-Field token, and the hatched sector the storm."));
const bearing = (sector) => (sector - 6.5) * 20;

function piece(kind, faction, label, title) {
  const shapes = {
    spice: () => make("svg:path", { d: "M0 -4.8L4.8 0 0 4.8 -4.8 0Z" }),
    token: () => make("svg:rect", { x: -3.3, y: -3.3, width: 6.6, height: 6.6, rx: 1 }),
  };
  const shape = shapes[kind]?.() ?? make("svg:circle", { r: 4 });
  const attributes = { class: `piece ${kind} ${String(label).length > 2 ? "long" : ""}`, "data-faction": faction };
  return make("svg:g", attributes, shape, make("svg:text", {}, label), make("svg:title", {}, title));
}

function piecesOf(view, seats) {
  const places = new Map();
  const put = (place, drawn) => places.set(place, [...(places.get(place) ?? []), drawn]);
  for (const [place, contents] of under(view, "board.")) {
    for (const [owner, value] of Object.entries(contents ?? {}).filter(([, value]) => value)) {
      const { regular = 0, elite = 0, advisors = 0 } = typeof value === "number" ? { regular: value } : value;
      const kind = owner === "spice" ? "spice" : advisors ? "advisors" : "forces";
      put(place, piece(kind, owner, `${regular + elite + advisors}${elite ? "★" : ""}`, `${named(owner)}: ${words(value)}`));
    }
  }
  for (const [faction] of seats) {
    const token = view.get(`factions.${faction}.no-field`);
    if (token?.at) put(token.at, piece("token", faction, token.value === "hidden" ? "?" : token.value, "No-Field token"));
  }
  return [...places].filter(([place]) => Object.hasOwn(GAME.spots, place)).flatMap(([place, pieces]) => {
    const [x, y] = GAME.spots[place];
    const reach = pieces.length > 1 ? 3.5 / Math.sin(Math.PI / pieces.length) : 0;
    return pieces.map((drawn, index) => {
      const angle = Math.PI * (1 + (2 * index) / pieces.length);
      drawn.setAttribute("transform", `translate(${x + reach * Math.cos(angle)} ${y + reach * Math.sin(angle)})`);
      drawn.dataset.place = place;
      return drawn;
    });
  });
}

function showBoard(view, seats) {
  const circles = seats.map(([faction, sector]) => {
    const initials = faction.split("-").map((word) => word[0].toUpperCase()).join("");
    const seat = piece("seat", faction, initials, `${named(faction)} sit at sector ${sector}`);
    const angle = (bearing(sector) * Math.PI) / 180;
    seat.setAttribute("transform", `translate(${111.5 * Math.cos(angle)} ${-111.5 * Math.sin(angle)})`);
    return seat;
  });
  figure.querySelector(".pieces").replaceChildren(...circles, ...piecesOf(view, seats));
  figure.querySelector(".storm").setAttribute("transform", `rotate(${-bearing(Number(view.get("storm")) || 1)})`);
  const fought = view.get("phase") === "battle" && view.get("battle")?.in;
  for (const land of figure.querySelectorAll(".land")) land.classList.toggle("fought", land.dataset.territory === fought);
}
