// Names the fields of each entry above, for the overview's search and the list of reviews.

// In a scenario's address, `*` stands for the stem of its file's name.
const stem = (path) => path.split("/").at(-1).replace(/\.[^.]*$/, "");

const RULES = ENTRIES.rules.map(([href, title, tag, place, text]) => ({ kind: "rule", href, title, tag, place, text }));
const QUESTIONS = ENTRIES.questions.map(([href, title, place, options]) =>
  ({ kind: "question", href, title, tag: "open-question", place, words: `open questions ${options}` }));
const SCENARIOS = ENTRIES.scenarios.map(([href, title, tag, place, words]) =>
  ({ kind: "scenario", href: href.replace("*", stem(place)), title, tag, place, words }));
