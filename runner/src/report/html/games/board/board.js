// The drawn board. The page places `figure`, and `showBoard` sets a view on it.

const { figure, showBoard } = (() => {
  const pane = make("div", { class: "map-pane" });
  pane.innerHTML = GAME.board.svg;
  const caption = make("p", { class: "map-caption", role: "status" });
  const frame = make("div", { class: "map-frame" }, pane, caption);
  const all = (selector) => [...pane.querySelectorAll(selector)];
  const outlines = new Map(all(".place").map((outline) => [outline.dataset.place, outline]));
  const magnifier = makeMagnifier(frame, pane, () => [".place.changed:not(.emptied)", ".place.changed", ".land.fought"].flatMap(all));

  // Degrees counterclockwise from due east to the middle of a sector.
  const bearing = (sector) => (sector - 6.5) * 20;
  const territoryOf = (place) => place.split("@")[0];
  const listed = (pieces) => pieces?.map((piece) => piece.said).join(", ") ?? "nothing";

  function stand(drawn, [x, y], radius) {
    drawn.setAttribute("transform", `translate(${x} ${y}) scale(${radius / PIECE_RADIUS})`);
    return drawn;
  }

  function drawCrowd(place, pieces) {
    const arrangements = GAME.board.arrangements[place];
    const { radius, spots } = arrangements.find((it) => it.spots.length >= pieces.length) ?? arrangements.at(-1);
    // Only a faulty engine can have more pieces in a place than it has spots. The place's words still list them all.
    return pieces.slice(0, spots.length).map((piece, index) => {
      const drawn = drawPiece(piece);
      drawn.classList.add("piece");
      drawn.dataset.place = place;
      return stand(drawn, spots[index], radius);
    });
  }

  function drawEmptied(place) {
    const [{ radius, spots }] = GAME.board.arrangements[place];
    return stand(drawCross(), spots[0], radius);
  }

  // A faction's circle is on the rim, beside its sector's number.
  function drawSeat([owner, sector]) {
    const drawn = drawPiece({ kind: "seat", owner, label: initials(owner) });
    drawn.classList.add("piece");
    drawn.append(make("svg:title", {}, `The player circle of ${named(owner)}, at sector ${sector}.`));
    const angle = (bearing(sector - 0.27) * Math.PI) / 180;
    return stand(drawn, [104.9 * Math.cos(angle), -104.9 * Math.sin(angle)], 4.7);
  }

  // In set-up a view gives the Storm Start sector, but the marker is not yet on the map. Gives the sector that it covers.
  function showStorm(view) {
    const [storm] = all(".storm");
    const sector = view.get("storm");
    const isPlaced = Number.isInteger(sector) && view.get("turn") !== 0;
    storm.dataset.sector = sector ?? "";
    storm.toggleAttribute("hidden", !isPlaced);
    if (isPlaced) storm.setAttribute("transform", `rotate(${-bearing(sector)})`);
    return isPlaced ? sector : null;
  }

  // The place or seat that was tapped, whose words the caption shows.
  let chosen;
  function choose(element) {
    chosen?.classList.remove("chosen");
    chosen = element?.isConnected ? element : null;
    chosen?.classList.add("chosen");
    caption.textContent = chosen?.querySelector("title").textContent ?? "";
  }

  pane.onclick = (event) => {
    const tapped = event.target.closest(".place, .seat");
    const { top, bottom } = frame.getBoundingClientRect();
    caption.classList.toggle("above", event.clientY > (top + bottom) / 2);
    choose(tapped === chosen ? null : tapped);
  };
  caption.onclick = () => choose(null);

  // `before`, if it is given, is the view one moment earlier.
  function showBoard(view, seats, before) {
    const now = piecesByPlace(view, seats);
    const earlier = before ? piecesByPlace(before, seats) : now;
    const storm = showStorm(view);
    const fought = view.get("phase") === "battle" && view.get("battle")?.in;
    const destroyed = view.get("shield-wall") === "destroyed" && "shield-wall";
    for (const part of all("[data-territory]")) {
      part.classList.toggle("fought", part.dataset.territory === fought);
      part.classList.toggle("destroyed", part.dataset.territory === destroyed);
    }
    // Painted last, so that its neighbours do not cover half of its heavy border.
    all(".land").at(-1).after(...all(".land.fought"));

    const drawn = seats.map(drawSeat);
    for (const [place, outline] of outlines) {
      const [contents, oldContents] = [now, earlier].map((pieces) => listed(pieces.get(place)));
      const isChanged = contents !== oldContents;
      const isEmptied = isChanged && !now.has(place);
      outline.classList.toggle("changed", isChanged);
      outline.classList.toggle("emptied", isEmptied);
      outline.querySelector("title").textContent = [
        `${named(place)}: ${contents}.`,
        isChanged && `Before: ${oldContents}.`,
        place.endsWith(`@${storm}`) && "It is in the storm.",
        territoryOf(place) === fought && "The battle is in this territory.",
        territoryOf(place) === destroyed && "The Shield Wall is destroyed.",
      ].filter(Boolean).join(" ");
      drawn.push(...(isEmptied ? [drawEmptied(place)] : drawCrowd(place, now.get(place) ?? [])));
    }
    pane.querySelector(".pieces").replaceChildren(...drawn);
    choose(chosen);
    magnifier.follow();
  }

  return { figure: make("div", { class: "figure" }, frame), showBoard };
})();
