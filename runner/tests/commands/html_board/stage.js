// Leaves only the board on the page, `width` pixels wide, and gives the checks their means of measuring it.
// A point is [x, y] in the window.

document.body.replaceChildren(make("div", { style: `width: ${width}px` }, figure), boardKey);

const all = (selector) => [...figure.querySelectorAll(selector)];
const printed = (selector) => all(`.board > ${selector}`);
const place = (id) => figure.querySelector(`.place[data-place="${id}"]`);
const land = (id) => figure.querySelector(`.land[data-territory="${id}"]`);
const asView = (facts) => facts && new Map(Object.entries(facts));
const show = (facts, before) => showBoard(asView(facts), [["atreides", 2], ["richese", 5]], asView(before));

function middle(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [(left + right) / 2, (top + bottom) / 2];
}

// Clicks whatever is on top at the element's middle, and gives the caption.
function tap(element) {
  const [clientX, clientY] = middle(element);
  document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent("click", { bubbles: true, clientX, clientY }));
  return text(".map-caption");
}

const scaleOf = (element) => Math.hypot(element.getScreenCTM().a, element.getScreenCTM().b);
const fontHeight = (element) => parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);

function inWindow(element, points) {
  const { a, b, c, d, e, f } = element.getScreenCTM();
  return points.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
}

// Points along the top and the bottom of a text's capitals, which are about three quarters of its font's size.
function letterPoints(element) {
  const { x, y, width, height } = element.getBBox();
  const reach = 0.375 * parseFloat(getComputedStyle(element).fontSize);
  const across = Array.from({ length: 11 }, (_, part) => x + (width * part) / 10);
  return inWindow(element, across.flatMap((x) => [-reach, reach].map((down) => [x, y + height / 2 + down])));
}

// The place that is painted at a point: the topmost territory there, and the sector whose number is nearest in angle.
// This does not use the outlines of places, from which the board works out where pieces stand.
const lands = all(".land").reverse().map((shape) => [shape, shape.getBoundingClientRect()]);
const toMap = lands[0][0].getScreenCTM().inverse();
const sectors = all(".sector").map((number) => [number.textContent, number.transform.baseVal[0].matrix]);
function placeAt([x, y]) {
  const point = new DOMPoint(x, y).matrixTransform(toMap);
  const holds = ([shape, box]) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom && shape.isPointInFill(point);
  const territory = lands.find(holds)?.[0].dataset.territory;
  const alignment = ([, { e, f }]) => (e * point.x + f * point.y) / Math.hypot(e, f);
  const [sector] = sectors.reduce((best, next) => (alignment(next) > alignment(best) ? next : best));
  return `${territory}@${territory === "polar-sink" ? 0 : sector}`;
}

// The smallest circle around a piece's middle that holds its shape and the shape's edge.
function circleOf(piece) {
  const shape = piece.firstElementChild;
  const along = Array.from({ length: 24 }, (_, part) => shape.getPointAtLength((shape.getTotalLength() * part) / 24));
  const reach = Math.max(...along.map(({ x, y }) => Math.hypot(x, y))) + parseFloat(getComputedStyle(shape).strokeWidth) / 2;
  return { centre: inWindow(shape, [[0, 0]])[0], radius: reach * scaleOf(shape) };
}

const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
const everywhere = (contents) => Object.fromEntries(printed(".place").map((it) => [`board.${it.dataset.place}`, contents]));
