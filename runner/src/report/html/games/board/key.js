
// Leaves out of the key what the board does not have.
function fitKey() {
  for (const item of boardKey.querySelectorAll("[data-shown-with]")) item.hidden = !figure.querySelector(item.dataset.shownWith);
}
