// Measures the names of the territories, with one piece in every place.

show(everywhere({ guild: 1 }));
const circles = all(".piece[data-place]").map(circleOf);
const faults = new Set();
for (const line of printed(".name text")) {
  const { territory } = line.parentNode.dataset;
  if (fontHeight(line) < 9) faults.add(`the name of ${territory} is too small`);
  for (const point of letterPoints(line)) {
    if (!placeAt(point).startsWith(`${territory}@`)) faults.add(`the name of ${territory} reaches into ${placeAt(point)}`);
    if (circles.some(({ centre, radius }) => distance(point, centre) < radius)) faults.add(`a piece covers the name of ${territory}`);
  }
}
see({ faults: [...faults], names: printed(".name").length });
