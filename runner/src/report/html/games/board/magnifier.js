// Lets the map fill the window, where it is larger than its frame and can be panned. The page behind stays live, so
// that its keys and controls go on stepping the game.

// `frame` is what fills the window, and `pane` the part of it that scrolls. `pointsOfInterest` gives the elements to
// keep in sight, the most important first.
function makeMagnifier(frame, pane, pointsOfInterest) {
  const toggle = make("button", { type: "button", class: "enlarge" });
  const isEnlarged = () => frame.popover !== null;

  function labelToggle() {
    toggle.textContent = isEnlarged() ? "Close" : "Enlarge";
    toggle.ariaLabel = isEnlarged() ? "Close the enlarged map" : "Enlarge the map";
    toggle.title = isEnlarged() ? "Escape closes it. Drag to pan, or hold Shift with the arrow keys." : "";
  }

  function centreOn(element) {
    const [box, sight] = [element, pane].map((it) => it.getBoundingClientRect());
    pane.scrollBy((box.left + box.right - sight.left - sight.right) / 2, (box.top + box.bottom - sight.top - sight.bottom) / 2);
  }

  function isInSight(element) {
    const [box, sight] = [element, pane].map((it) => it.getBoundingClientRect());
    return box.left >= sight.left && box.right <= sight.right && box.top >= sight.top && box.bottom <= sight.bottom;
  }

  // A popover lies above the whole page, whatever box holds the figure.
  function setEnlarged(wanted) {
    frame.popover = wanted ? "manual" : null;
    if (wanted) {
      frame.showPopover();
      centreOn(pointsOfInterest()[0] ?? pane.firstElementChild);
    }
    labelToggle();
    toggle.focus({ preventScroll: true });
  }

  toggle.onclick = () => setEnlarged(!isEnlarged());
  addEventListener("keydown", (event) => {
    if (!isEnlarged()) return;
    const way = event.shiftKey && { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (way) pane.scrollBy(way[0] * 80, way[1] * 80);
    else if (event.key === "Escape") setEnlarged(false);
    else return;
    event.preventDefault();
  });

  // A finger pans by scrolling. A mouse drags; capturing it keeps the end of a drag from counting as a click on a place.
  let grip;
  pane.onpointerdown = (event) => (grip = { x: event.clientX, y: event.clientY, left: pane.scrollLeft, top: pane.scrollTop });
  pane.onpointermove = (event) => {
    if (!grip || !isEnlarged() || event.pointerType !== "mouse" || event.buttons !== 1) return;
    const [right, down] = [event.clientX - grip.x, event.clientY - grip.y];
    if (Math.hypot(right, down) > 4) pane.setPointerCapture(event.pointerId);
    pane.scrollTo(grip.left - right, grip.top - down);
  };

  labelToggle();
  frame.prepend(toggle);
  return {
    // Pans to the first point of interest, unless the reader can see it already.
    follow() {
      const [first] = isEnlarged() ? pointsOfInterest() : [];
      if (first && !isInSight(first)) centreOn(first);
    },
  };
}
