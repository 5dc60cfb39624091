// The scenario's YAML, with the lines of the present step marked.

class ScriptPane {
  element = make("div", { class: "card script", tabindex: 0, role: "region", "aria-label": "The scenario’s text" });

  // `files` are pairs of a name and a text.
  constructor(files) {
    this.lines = files.map(([, text]) => text.split("\n").map((line) => {
      const [, indent, key, rest] = line.match(/^([\s-]*)([\w@.' -]+(?=:(?:\s|$)))?(.*)$/s);
      const [, code, comment] = rest.match(/^([^#"']*(?:\s|^))(#.*)$/s) ?? [null, rest, ""];
      return make("li", {}, indent, make("b", {}, key ?? ""), code, make("i", {}, comment));
    }));
    this.element.append(
      make("p", { class: "soft" }, "The YAML shows everything, whichever view is chosen. So does the verdict."),
      ...files.flatMap(([name], file) => [make("h2", {}, name), filled(make("ol", {}), this.lines[file])]));
  }

  linesOf({ file, first, last }) {
    return this.lines[file]?.slice(first - 1, last) ?? [];
  }

  // Dims the steps of all these parts. Those of the present case are lit again by `show`.
  dim(parts) {
    for (const { places } of new Set(parts)) {
      for (let start = 0; start < places.length; start += 3) {
        const [file, first, last] = places.slice(start, start + 3);
        for (const line of this.linesOf({ file, first, last })) line.dataset.isStep = "";
      }
    }
  }

  // `marked` are the frames that show the rule sought, and `goTo` takes the number of a step.
  show({ frames, now, marked, failedStep, goTo }) {
    for (const line of this.lines.flat()) Object.assign(line, { className: "isStep" in line.dataset ? "elsewhere" : "", onclick: null });
    const steps = frames.filter((frame) => !frame.moment);
    for (const frame of steps) {
      for (const line of this.linesOf(frame)) Object.assign(line, { className: "played", onclick: () => goTo(frame.step) });
    }
    for (const frame of marked) this.linesOf(frame)[0]?.classList.add("shows");
    if (steps[failedStep]) for (const line of this.linesOf(steps[failedStep])) line.classList.add("broke");
    if (!now) return;
    const lines = this.linesOf(now);
    // What follows from one step, before the next, is marked between the two.
    if (now.moment && steps[now.step].kind !== "arrival") lines[0]?.classList.add("coming");
    else for (const line of lines) line.classList.add("now");
    const [pane, top] = [this.element, lines[0]?.offsetTop ?? 0];
    if (top < pane.scrollTop + 40 || lines.at(-1)?.offsetTop > pane.scrollTop + pane.clientHeight - 60) {
      pane.scrollTop = top - pane.clientHeight / 3;
    }
  }
}
