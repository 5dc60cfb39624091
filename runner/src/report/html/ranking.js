// Finds rules as `trace` does, from the INDEX that the command wrote. Each function follows the one of the same job in
// sources/find.rs or sources/search/, where the reasons are. A rule is its place in INDEX.rules, and in RULES.
"use strict";

const PHRASES = new Map(Object.entries(INDEX.vocabulary.phrases));
const WEIGHTS = new Map(Object.entries(INDEX.weights));
const STEMS = new Map(Object.entries(INDEX.spellings).flatMap(([stem, words]) => words.split(" ").map((word) => [word, stem])));

const those = (test) => [...INDEX.rules.keys()].filter((rule) => test(INDEX.rules[rule], rule));
const isPlaced = ({ places }, pages, fits) => places.some(([doc, range]) => doc === pages.doc && range && fits(...range));
const mayBeOn = (rule, pages) => isPlaced(rule, pages, (first, last) => first <= pages.last && pages.first <= last);
const isWithin = (rule, pages) => isPlaced(rule, pages, (first, last) => pages.first <= first && last <= pages.last);

// The terms of a question. Null stands for an ignored word.
function readTerms(question) {
  const words = question.toLowerCase().replace(/['‘’ʼ`´]/g, "").match(/\p{N}+|[^\P{Alphabetic}\p{N}]+/gu) ?? [];
  const stems = words.flatMap((word) => (STEMS.get(word) ?? word).split(" "));
  const terms = [];
  for (let at = 0; at < stems.length; ) {
    const phrase = [3, 2, 1].map((length) => stems.slice(at, at + length)).find((run) => PHRASES.has(run.join(" ")));
    terms.push(phrase ? PHRASES.get(phrase.join(" ")) : stems[at]);
    at += phrase?.length ?? 1;
  }
  return terms;
}

// The pages that the terms name, if any, and the other terms.
function takePages(terms) {
  const isNumber = (term) => /^[0-9]+$/.test(term) && term < 2 ** 16;
  const numberBeside = ([word, offset]) => terms.findIndex((term, at) => isNumber(term) && terms[at + offset] === word);
  const at = [["page", -1], ["page", 1], ["rulebook", -1]].map(numberBeside).find((at) => at >= 0);
  const isNamed = (name) => terms.some((_, start) => name.every((term, offset) => terms[start + offset] === term));
  const named = INDEX.documents.find(({ id, names }) => id === "rulebook" || names.some(isNamed));
  if (at === undefined || !named) return { terms: terms.filter((term) => term !== "page") };
  const first = Number(terms[at]);
  const isRange = isNumber(terms[at + 1]) && terms[at + 1] > first;
  return {
    pages: { doc: named.id, first, last: isRange ? Number(terms[at + 1]) : first },
    terms: terms.toSpliced(at, isRange ? 2 : 1).filter((term) => term !== "page" && !named.terms.includes(term)),
  };
}

function rank(terms, pages) {
  const distinct = new Set(terms);
  const [scores, matched] = [INDEX.rules.map(() => 0), INDEX.rules.map(() => 0)];
  for (const term of new Set([...terms, ...terms.slice(1).map((next, at) => `${terms[at]}+${next}`)])) {
    for (const [rule, weight] of Object.entries(WEIGHTS.get(term) ?? {})) {
      scores[rule] += weight;
      matched[rule] += term.includes("+") ? 0 : 1;
    }
  }
  INDEX.rules.forEach(({ subjects }, rule) => {
    scores[rule] *= 100 + INDEX.gainForEachTerm * matched[rule];
    for (const subject of subjects) {
      if (!distinct.has(subject)) scores[rule] = Math.floor(scores[rule] * INDEX.keptIfUnnamed / 100);
    }
  });
  const best = scores.reduce((one, other) => Math.max(one, other), 0);
  const hasAll = (rule) => matched[rule] === distinct.size;
  const answers = (_, rule) => scores[rule] > 0 && (scores[rule] * 100 >= best * INDEX.leastOfBest || hasAll(rule));
  const isUnsure = (rule) => (pages && !isWithin(INDEX.rules[rule], pages) ? 1 : 0);
  return those(pages ? (rule) => mayBeOn(rule, pages) : answers)
    .sort((one, other) => scores[other] - scores[one] || isUnsure(one) - isUnsure(other));
}

function findRules(query) {
  const id = query.trim().toLowerCase();
  const start = id.replace(/\.+$/, "");
  const named = [
    ({ ids }) => ids.some((own) => own === start || own.startsWith(start + ".")),
    ({ questions }) => questions.includes(id),
    ({ places }) => places.some(([doc]) => doc === start),
    ({ ids }) => id.includes(".") && ids.some((own) => own.startsWith(id)),
  ].map(those).find((found) => found.length);
  if (named) return { found: named };

  const read = readTerms(query);
  const isBare = !read.includes(null);
  const { pages, terms } = takePages(read.filter((term) => term !== null));
  if (pages && isBare && !terms.length) return { found: those((rule) => mayBeOn(rule, pages)) };
  const words = terms.filter((term) => !/^\p{N}/u.test(term));
  const known = words.filter((term) => WEIGHTS.has(term)).length;
  const unknown = words.length - known;
  const isAboutTheRules = pages ? !(isBare && !known && unknown) : unknown <= known;
  const isInAnId = (part) => INDEX.rules.some(({ ids }) => ids.some((own) => own.includes(part)));
  const isMisspeltId = start.includes(".") && !/\s/.test(id) && !pages && !id.split(/[.-]/).every(isInAnId);
  return { found: isAboutTheRules && !isMisspeltId ? rank(terms, pages) : [], isRanked: true };
}
