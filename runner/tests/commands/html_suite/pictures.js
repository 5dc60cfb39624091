// Goes through every frame of every case in the report, each time as the next viewer, and gives what a page would show.

const tables = { points: new Map(), drawings: new Map(), holdings: new Map() };
const numberIn = (table, key, value = () => JSON.parse(key)) =>
  (table.get(key) ?? table.set(key, [table.size, value()]).get(key))[0];
const known = (value) => (value === "hidden" ? null : value);
const unworded = new Set();

// Read back from the drawn board.
function drawing(view, seats) {
  showBoard(view, seats);
  const storm = figure.querySelector(".storm:not([hidden])");
  const pieces = [...figure.querySelectorAll(".piece[data-place]")].map((piece) =>
    [piece.dataset.place, piece.dataset.faction, piece.classList.value.replace(" piece", ""), piece.textContent].join(" "));
  return { storm: storm && Number(storm.dataset.sector), pieces };
}

function picture(view, seats) {
  const of = (faction, key) => known(view.get(`factions.${faction}.${key}`));
  const held = seats.map(([it]) => [it, { spice: of(it, "spice"), hand: of(it, "hand"), reserves: of(it, "reserves"), tanks: of(it, "tanks") }]);
  const places = [...view.keys()].filter((key) => key.startsWith("board.")).sort().map((key) => [key, view.get(key)]);
  const drawn = [view.get("turn") > 0, view.get("storm"), view.get("mobile-stronghold"), places, seats.map(([it]) => of(it, "no-field") && [it, of(it, "no-field")]).filter(Boolean)];
  return [
    numberIn(tables.points, JSON.stringify([view.get("turn"), view.get("phase"), view.get("prompt")])),
    numberIn(tables.drawings, JSON.stringify(drawn), () => drawing(view, seats)),
    numberIn(tables.holdings, JSON.stringify(Object.fromEntries(held))),
  ];
}

const files = REPLAYS.map((_, page) => {
  const { seats, cases } = replayOf(page);
  const viewers = ["public", ...seats.map(([faction]) => faction)];
  return cases.map((played, number) => {
    const table = new Table();
    return framesOf(played).map((frame, index) => {
      table.add(frame);
      // A backtick marks an id for which there are no words yet. The engine's own answers are quoted as they are.
      const sentences = [frame.next ?? "", ...Object.values(frame.told).flatMap((told) => told.sentences)];
      const untold = toldTo(frame, ALL_SECRETS).sentences.filter((it) => it.includes("nothing for this view"));
      for (const sentence of [...sentences.filter((it) => /^[^“]*`/.test(it)), ...untold]) unworded.add(sentence);
      const viewer = viewers[(number + index) % viewers.length];
      return [frame.step, frame.moment, frame.isLookAhead, viewer, ...picture(table.view(viewer), seats)];
    });
  });
});
const listed = Object.entries(tables).map(([name, table]) => [name, [...table.values()].map(([, value]) => value)]);
see({ files, unworded: [...unworded], ...Object.fromEntries(listed) });
