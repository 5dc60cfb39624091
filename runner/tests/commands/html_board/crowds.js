// Puts crowds of 1 to 14 pieces in every place.

const groups = [
  ["spice", 12], ["emperor", { elite: 5 }], ["bene-gesserit", { advisors: 20 }],
  ...Array.from({ length: 10 }, (_, index) => [`faction-${index}`, 20]),
];
const faults = new Set();
let pieces = 0;

function check(id, crowd) {
  const circles = crowd.map(circleOf);
  const fault = (what) => faults.add(`${id} with ${crowd.length}: ${what}`);
  circles.forEach(({ centre: [x, y], radius }, index) => {
    const turns = Array.from({ length: 24 }, (_, part) => (Math.PI * part) / 12);
    const edge = turns.map((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]);
    for (const found of edge.map(placeAt).filter((found) => found !== id)) fault(`a piece reaches into ${found}`);
    if (circles.slice(0, index).some((other) => distance([x, y], other.centre) < radius + other.radius)) fault("pieces overlap");
    const count = crowd[index].querySelector("text");
    if (letterPoints(count).some((point) => distance(point, [x, y]) > radius)) fault("a count is wider than its piece");
    // In pixels, on a map of 560.
    const least = [0, 11, 7.5, 6.5][crowd.length] ?? 0;
    if ((fontHeight(count) * 560) / width < least) fault("a count is too small");
  });
  pieces += crowd.length;
}

for (let size = 1; size <= 14; size++) {
  // The largest crowd is completed by a token, so each place has a seat with one.
  const ids = printed(".place").map((it) => it.dataset.place);
  const tokens = size === 14 ? ids.map((at) => [`factions.${at}.no-field`, { at, value: "hidden" }]) : [];
  const view = new Map([...Object.entries(everywhere(Object.fromEntries(groups.slice(0, size)))), ...tokens]);
  showBoard(view, ids.map((id) => [id, 2]));
  for (const id of ids) check(id, all(`.piece[data-place="${id}"]`));
}
see({ faults: [...faults], pieces });
