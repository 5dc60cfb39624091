// Points the Hidden Mobile Stronghold at every place in turn, with crowds of 1 to 14 pieces inside it.

const faults = new Set();
const [token, rim, sight] = [one(".hull"), one(".rim"), one(".board").getBoundingClientRect()];
const radiusOf = (element) => element.getBoundingClientRect().width / 2;

printed(".place").forEach(({ dataset: { place: at } }, index) => {
  const fault = (what) => faults.add(`at ${at}: ${what}`);
  const inside = Array.from({ length: (index % 14) + 1 }, (_, number) => [`faction-${number}`, 20]);
  show({ "mobile-stronghold": at, [`board.${at}`]: { guild: 1, spice: 8 }, "board.hidden-mobile-stronghold": Object.fromEntries(inside) });

  const [pointer, line, box] = [middle(one(".board .pointer")), one(".tether path"), token.getBoundingClientRect()];
  const ends = inWindow(line, [0, line.getTotalLength()].map((length) => line.getPointAtLength(length)).map(({ x, y }) => [x, y]));
  if (placeAt(pointer) !== at) fault("the pointer is elsewhere");
  if (distance(ends[0], middle(token)) > 2 || distance(ends[1], pointer) > 2) fault("the line does not join the token to its pointer");
  if (distance(middle(token), middle(rim)) < radiusOf(token) + radiusOf(rim)) fault("the token covers the map");
  if (box.left < sight.left || box.right > sight.right || box.top < sight.top || box.bottom > sight.bottom) fault("the token is cut off");

  const crowd = all('.piece[data-place="hidden-mobile-stronghold"]').map(circleOf);
  if (crowd.length !== inside.length) fault("a piece is missing");
  if (crowd.some(({ centre, radius }) => distance(centre, middle(token)) + radius > radiusOf(token))) fault("a piece is not inside");
});
see([...faults]);
