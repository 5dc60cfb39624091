//! From a typed word to its stem, also where the word is unfinished, has a slip in it, or is two run together.

use std::collections::{BTreeMap, BTreeSet};

use super::vocabulary::{stem, words};

/// The fewest letters that are taken for the start of a longer word.
const SHORTEST_START: usize = 3;
/// A slip is mended only in a word of this length, since one in a shorter word often makes another word.
const SHORTEST_MENDED: usize = 6;
/// Nothing is guessed past this many letters, so that a very long word in a rule costs no more than its length.
const LONGEST_WORD: usize = 30;
/// The endings with which the forms of a word are guessed. The stemmer judges each guess.
const ENDINGS: [&str; 24] = [
    "", "e", "y", "s", "es", "ies", "ed", "ied", "ing", "ying", "ings", "ly", "er", "able", "al", "ment", "ion",
    "ation", "ations", "ive", "ers", "ions", "ful", "ance",
];

pub struct Spellings {
    /// Each word of the rules and of the vocabulary, with its stem.
    known: BTreeMap<String, String>,
    stems: BTreeSet<String>,
    /// The starts of the known words and the slips in the names, each with the stem that is meant. Two words that are
    /// run together have both their stems, with a space between.
    guessed: BTreeMap<String, String>,
}

impl Spellings {
    /// `counts` says how often each word is used. Slips are mended, and joined words parted, in `names` alone.
    pub fn new(counts: BTreeMap<String, usize>, names: &BTreeSet<&str>) -> Spellings {
        let mut guessed: BTreeMap<String, String> = BTreeMap::new();
        let names: Vec<Vec<String>> = names.iter().map(|name| words(name)).collect();
        let is_mended = |word: &&String| (SHORTEST_MENDED..=LONGEST_WORD).contains(&word.len());
        for word in names.iter().flatten().filter(is_mended).collect::<BTreeSet<_>>() {
            let meant = stem(word);
            guessed.extend(slips(word).into_iter().map(|slip| (slip, meant.clone())));
        }
        for [first, second] in names.iter().flat_map(|name| name.array_windows()) {
            guessed.insert(format!("{first}{second}"), format!("{} {}", stem(first), stem(second)));
        }
        // The commonest word comes last, and so keeps a start that several have.
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| count);
        let mut known = BTreeMap::new();
        for (word, _) in counts.into_iter().filter(|(word, _)| !word.starts_with(char::is_numeric)) {
            let meant = stem(&word);
            let starts = word.char_indices().take(LONGEST_WORD).skip(SHORTEST_START).map(|(end, _)| &word[..end]);
            guessed.extend(starts.map(|start| (start.to_owned(), meant.clone())));
            known.insert(word, meant);
        }
        Spellings { stems: known.values().cloned().collect(), known, guessed }
    }

    /// The known stem that a typed word stands for, or the two of them.
    pub fn stem_of(&self, word: &str) -> Option<&str> {
        self.stems.get(&stem(word)).or_else(|| self.guessed.get(word)).map(String::as_str)
    }

    /// What [`Spellings::stem_of`] answers for every word that is likely to be typed, for a page that has no stemmer:
    /// each stem with its spellings, parted by spaces.
    pub fn table(&self) -> BTreeMap<&str, String> {
        let roots: BTreeSet<String> = self.stems.iter().flat_map(|stem| roots(stem)).collect();
        let forms = roots.iter().flat_map(|root| ENDINGS.map(|ending| format!("{root}{ending}")));
        let plurals = self.known.keys().map(|word| format!("{word}s"));
        let listed = self.known.keys().chain(self.guessed.keys()).cloned();
        let mut table: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for word in forms.chain(plurals).chain(listed).collect::<BTreeSet<String>>() {
            if let Some(stem) = self.stem_of(&word) {
                table.entry(stem).or_default().push(word);
            }
        }
        table.into_iter().map(|(stem, words)| (stem, words.join(" "))).collect()
    }
}

/// What an ending may be put on: the stem, the stem without a last vowel (`mov`), or with a doubled letter (`shipp`).
fn roots(stem: &str) -> [String; 2] {
    let doubled = || stem.chars().chain(stem.chars().last()).collect();
    [stem.to_owned(), stem.strip_suffix(['e', 'i', 'y']).map_or_else(doubled, str::to_owned)]
}

/// The word with one letter after the first dropped, doubled or swapped with the next, or with one vowel for another.
fn slips(word: &str) -> Vec<String> {
    const VOWELS: &str = "aeiouy";
    let mut slips = Vec::new();
    for (at, letter) in word.char_indices().skip(1) {
        let (before, after) = (&word[..at], &word[at + letter.len_utf8()..]);
        slips.extend([format!("{before}{after}"), format!("{before}{letter}{letter}{after}")]);
        slips.extend(after.split_at_checked(1).map(|(next, rest)| format!("{before}{next}{letter}{rest}")));
        let vowels = VOWELS.chars().filter(|_| VOWELS.contains(letter));
        slips.extend(vowels.map(|vowel| format!("{before}{vowel}{after}")));
    }
    slips
}
