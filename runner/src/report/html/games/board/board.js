// The drawn board. The page places `figure`, and `showBoard` sets a view on it.

const { figure, showBoard } = (() => {
  const pane = make("div", { class: "map-pane" });
  pane.innerHTML = GAME.board.svg;
  const caption = make("p", { class: "map-caption", role: "status" });
  const frame = make("div", { class: "map-frame" }, pane, caption);
  const all = (selector) => [...pane.querySelectorAll(selector)];
  const outlines = new Map(all(".place").map((outline) => [outline.dataset.place, outline]));
  const showStronghold = makeStronghold(pane.firstElementChild);
  const magnifier = makeMagnifier(frame, pane, () => [".place.changed:not(.emptied)", ".place.changed", ".land.fought", ".hull.fought"].flatMap(all));

  // Degrees counterclockwise from due east to the middle of a sector.
  const bearing = (sector) => (sector - 6.5) * 20;
  const territoryOf = (place) => place.split("@")[0];
  const listed = (pieces) => pieces?.map((piece) => piece.said).join(", ") ?? "nothing";

  function stand(drawn, [x, y], radius) {
    drawn.setAttribute("transform", `translate(${x} ${y}) scale(${radius / PIECE_RADIUS})`);
    return drawn;
  }

  function arrangementOf(place, count) {
    const arrangements = GAME.board.arrangements[place];
    return arrangements.find((it) => it.spots.length >= count) ?? arrangements.at(-1);
  }

  // `origin` is the point from which the place's spots are measured.
  const from = ([x, y], [right, down]) => [x + right, y + down];

  function drawCrowd(place, pieces, origin) {
    const { radius, spots } = arrangementOf(place, pieces.length);
    // Only a faulty engine can have more pieces in a place than it has spots. The place's words still list them all.
    return pieces.slice(0, spots.length).map((piece, index) => {
      const drawn = drawPiece(piece);
      drawn.classList.add("piece");
      drawn.dataset.place = place;
      return stand(drawn, from(origin, spots[index]), radius);
    });
  }

  function drawEmptied(place, origin) {
    const [{ radius, spots }] = GAME.board.arrangements[place];
    return stand(drawCross(), from(origin, spots[0]), radius);
  }

  // A piece that lies in no place, and so has words of its own.
  function drawBeside(piece, said, spot, radius) {
    const drawn = drawPiece(piece);
    drawn.classList.add("piece", "beside");
    drawn.append(make("svg:title", {}, said));
    return stand(drawn, spot, radius);
  }

  function onTheRim(sector) {
    const angle = (bearing(sector) * Math.PI) / 180;
    return [104.9 * Math.cos(angle), -104.9 * Math.sin(angle)];
  }

  // A faction's circle is on the rim, beside its sector's number. Its Tech Tokens follow, the one with spice on it last.
  function drawSeat(view, [owner, sector]) {
    const said = `The player circle of ${named(owner)}, at sector ${sector}.`;
    const circle = drawBeside({ kind: "seat", owner, label: initials(owner) }, said, onTheRim(sector - 0.27), 4.7);
    const tokens = techTokensOf(view, owner).sort((one, other) => one.spice - other.spice).flatMap(({ token, spice }, index) => {
      const at = sector + 0.21 + 0.2 * index;
      const said = `The ${named(token)} token of ${named(owner)}${spice ? `, with ${spice} spice on it` : ""}.`;
      return [
        drawBeside({ kind: "tech", owner: "tech", label: initials(token)[0] }, said, onTheRim(at), 3.6),
        ...(spice ? [drawBeside({ kind: "spice", owner: "spice", label: spice }, said, onTheRim(at + 0.17), 3.4)] : []),
      ];
    });
    return [circle, ...tokens];
  }

  function drawSandtrout(view) {
    if (view.get("sandtrout") !== "waiting") return [];
    return [drawBeside({ kind: "sandtrout", owner: "spice", label: "Sandtrout" }, "Sandtrout waits for the next worm.", [98, -78], 3.4)];
  }

  // Where the pointer of the Hidden Mobile Stronghold stands. It is the last piece of its place.
  function pointerAmong(pieces, anchor) {
    if (!outlines.has(anchor)) return null;
    const count = pieces.get(anchor).length;
    return arrangementOf(anchor, count).spots[count - 1];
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

  // The place, or the piece beside the map, that was tapped, whose words the caption shows.
  let chosen;
  function choose(element) {
    chosen?.classList.remove("chosen");
    chosen = element?.isConnected ? element : null;
    chosen?.classList.add("chosen");
    caption.textContent = chosen?.querySelector("title").textContent ?? "";
  }

  pane.onclick = (event) => {
    const tapped = event.target.closest(".place, .beside");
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

    const anchor = view.get("mobile-stronghold");
    const isInStorm = (place) => (place === MOBILE ? String(anchor) : place).endsWith(`@${storm}`);
    const isInGame = now.has(MOBILE) || seats.some(([faction]) => faction === "ixians");
    const corner = showStronghold({ isInGame, isInStorm: isInStorm(MOBILE), pointer: pointerAmong(now, anchor) });

    const drawn = [...seats.flatMap((seat) => drawSeat(view, seat)), ...drawSandtrout(view)];
    for (const [place, outline] of outlines) {
      const [contents, oldContents] = [now, earlier].map((pieces) => listed(pieces.get(place)));
      const isChanged = contents !== oldContents;
      const isEmptied = isChanged && !now.has(place);
      outline.classList.toggle("changed", isChanged);
      outline.classList.toggle("emptied", isEmptied);
      outline.querySelector("title").textContent = [
        `${named(place)}: ${contents}.`,
        isChanged && `Before: ${oldContents}.`,
        place === MOBILE && (anchor ? `It points at ${named(anchor)}.` : "It is not on the map yet."),
        isInStorm(place) && "It is in the storm.",
        territoryOf(place) === fought && "The battle is in this territory.",
        territoryOf(place) === destroyed && "The Shield Wall is destroyed.",
      ].filter(Boolean).join(" ");
      const origin = place === MOBILE ? corner : [0, 0];
      drawn.push(...(isEmptied ? [drawEmptied(place, origin)] : drawCrowd(place, now.get(place) ?? [], origin)));
    }
    pane.querySelector(".pieces").replaceChildren(...drawn);
    choose(chosen);
    magnifier.follow();
  }

  return { figure: make("div", { class: "figure" }, frame), showBoard };
})();
