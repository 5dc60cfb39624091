// Reads a scenario's games from SHARED. shared_values.rs says how they are stored, and replay.rs, store.rs and frames.rs what they hold.

const DIGITS = "!#$%&()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ^_`abcdefghijklmnopqrstuvwxyz|~ ";
const BASE = DIGITS.length / 2;
const ALL_SECRETS = "all";
const decoded = new Map();

const asMap = ([keys, ...values]) => Object.fromEntries(keys.map((key, index) => [key, values[index]]));

function decode(entry) {
  if (typeof entry !== "string") return entry;
  if (entry[0] === "'") return entry.slice(1);
  // The items so far of each list or map that is open, the innermost last.
  const open = [[]];
  let number = 0;
  for (const sign of entry) {
    const digit = DIGITS.indexOf(sign);
    if (digit >= BASE) number = (number + digit - BASE) * BASE;
    else if ("[{".includes(sign)) open.push([]);
    else {
      const item = sign === "]" ? open.pop() : sign === "}" ? asMap(open.pop()) : shared(number + digit);
      open.at(-1).push(item);
      number = 0;
    }
  }
  return open[0][0];
}

// The value with this number. It may be part of many others, so it must not be changed.
function shared(number) {
  if (!decoded.has(number)) decoded.set(number, decode(SHARED[number]));
  return decoded.get(number);
}

// The games of the page with this number.
const replayOf = (page) => shared(REPLAYS[page]);

// A case's frames in order. Each gets its `step`, the place of that step in the files, and its `moment`: 1 for the first
// consequence on the way to the step, and 0 for the frame of the step itself.
function framesOf(played) {
  const places = played.parts.flatMap((part) => part.places);
  let [step, moment] = [0, 0];
  return played.parts.flatMap((part) => part.frames).map(({ heading, changes, told }) => {
    const [file, first, last] = places.slice(3 * step, 3 * step + 3);
    const isOwn = heading.kind !== "consequence";
    moment = isOwn ? 0 : moment + 1;
    return { ...heading, changes, told, file, first, last, moment, step: isOwn ? step++ : step };
  });
}

const toldTo = (frame, viewer) => frame.told[viewer] ?? frame.told.public;

// What is hidden in `known`, filled in from another's view of the same value.
function revealed(known, other) {
  if (known === "hidden") return other ?? null;
  if (other === "hidden" || known === null || typeof known !== "object" || Array.isArray(known)) return known;
  return Object.fromEntries(Object.entries(known).map(([key, part]) => [key, revealed(part, other?.[key])]));
}

// The facts of every view, as frames are added to it.
class Table {
  facts = new Map([["public", new Map()]]);

  add(frame) {
    for (const [viewer, path, ...value] of frame.changes.flat()) {
      if (!this.facts.has(viewer)) this.facts.set(viewer, new Map());
      if (value.length) this.facts.get(viewer).set(path, value[0]);
      else this.facts.get(viewer).delete(path);
    }
  }

  // What a viewer knows, by dotted path.
  view(viewer) {
    const view = new Map(this.facts.get("public"));
    for (const [own, facts] of this.facts) {
      if (own === "public" || (own !== viewer && viewer !== ALL_SECRETS)) continue;
      for (const [path, value] of facts) view.set(path, own === viewer ? value : revealed(view.get(path), value));
    }
    return view;
  }
}

// The table at a frame, what the viewer knows there, and what it knew just before.
function viewsAt(frames, index, viewer) {
  const table = new Table();
  for (const frame of frames.slice(0, index)) table.add(frame);
  const before = index ? table.view(viewer) : undefined;
  table.add(frames[index]);
  return { table, view: table.view(viewer), before };
}
