// The Hidden Mobile Stronghold: a token in a corner beside the map, with a line to its pointer in the place that it borders.

const MOBILE = "hidden-mobile-stronghold";

// Gives the function that shows the token within the drawn board `svg`, and says where its middle then is.
function makeStronghold(svg) {
  const [token, tether] = [".mobile", ".tether"].map((selector) => svg.querySelector(selector));
  // The fourth corner has the button that enlarges the map.
  const corners = [[-91.5, -91.5], [-91.5, 91.5], [91.5, 91.5]];
  const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

  // `pointer` is where its pointer stands, once it is on the map.
  return ({ isInGame, isInStorm, pointer }) => {
    const corner = pointer ? corners.reduce((best, next) => (apart(next, pointer) < apart(best, pointer) ? next : best)) : corners[0];
    token.toggleAttribute("hidden", !isInGame);
    token.classList.toggle("stormy", isInStorm);
    token.setAttribute("transform", `translate(${corner.join(" ")})`);
    tether.toggleAttribute("hidden", !pointer);
    for (const line of pointer ? tether.children : []) line.setAttribute("d", `M${corner.join(" ")} ${pointer.join(" ")}`);
    return corner;
  };
}
