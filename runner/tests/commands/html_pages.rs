//! The pages of the HTML report around the scenarios' own: the overview, rules, printed pages and open questions.

use std::{collections::BTreeSet, fs};

use dune_engine::Question;
use dune_rules::{
    run::coverage::{Grade, RuleStatus},
    sources::Sources,
};
use serde_json::json;

use crate::{
    html::{browse, page_of},
    rulings::examples::{ON_A_CIRCLE, club},
    small_suite::{AWKWARD, add_topic, known_failure, storm},
    support::{Folder, workspace},
};

const CIRCLE: &str = "pages/question.storm-on-player-circle.html";
/// The scenario that `sources/` names as showing `first-storm-damage: whole-path`.
const WHOLE_PATH: &str = "scenarios/03-storm/ruling-whole-path-harms-every-sector-counted.yaml";

fn page(folder: &Folder, address: &str) -> String {
    folder.read(&format!("report/{address}"))
}

/// What stands between each `start` and the next `end`.
fn each_between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

#[track_caller]
fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    each_between(text, start, end).first().unwrap_or_else(|| panic!("`{start}` is not in:\n{text}"))
}

/// The links to scenarios' pages, each as its file's stem and its fragment: `circle#case=1`.
fn case_links(html: &str) -> Vec<String> {
    let link = |address: &str| {
        let (page, fragment) = address.split_once(".html").unwrap();
        format!("{}{}", page.rsplit_once('_').unwrap().0, fragment.replace("&#38;", "&"))
    };
    each_between(html, "cases/", "\"").into_iter().map(link).collect()
}

fn rule_links(html: &str) -> Vec<&str> {
    each_between(html, "href=\"../rules/", ".html")
}

#[track_caller]
fn assert_has(html: &str, texts: &[&str]) {
    texts.iter().for_each(|text| assert!(html.contains(text), "`{text}` is not in:\n{html}"));
}

/// A scenario whose branches each expect the storm, which is in sector 8, in one of these sectors.
fn storm_branches(title: &str, sectors: impl IntoIterator<Item = u8>) -> String {
    let branch = |(sector, number)| format!("  branch {number}: [expect: {{public: {{storm: {sector}}}}}]\n");
    storm(title, 8) + "branches:\n" + &sectors.into_iter().zip(1..).map(branch).collect::<String>()
}

/// The club's scenarios, with one that has its own ruling on the storm's circle and one that shows an option.
fn with_rulings() -> Folder {
    let folder = club();
    let own = "guild], rulings: {storm-on-player-circle: counts-as-first}}";
    let ruled = ON_A_CIRCLE.replacen("guild]}", own, 1).replace("[guild, atreides]", "[atreides, guild]");
    folder.write("scenarios/ruled.yaml", ruled);
    folder.write(WHOLE_PATH, fs::read(workspace().join(WHOLE_PATH)).unwrap());
    folder
}

/// A run with every kind of trouble, under the club's rulings. Only the second and fourth branch of `some` fail.
fn troubled() -> Folder {
    let folder = with_rulings();
    folder.write("scenarios/some.yaml", storm_branches(AWKWARD, [8, 9, 8, 10]));
    folder.write("scenarios/known.yaml", known_failure());
    folder.write("scenarios/misspelt.yaml", storm("Misspelt", 8).replace("guild dial", "guild dail"));
    folder
}

#[test]
fn every_question_has_a_page_and_the_list_gives_its_default_and_its_cases() {
    let folder = with_rulings();
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    let list = page(&folder, "pages/questions.html");
    let listed = BTreeSet::from_iter(each_between(&list, "href=\"../pages/question.", ".html"));
    assert_eq!(listed, Question::ALL.iter().map(|question| question.id()).collect());
    assert_has(
        between(&list, CIRCLE, "</li>"),
        &["our default in both games", "Cases: 1 provisional, 1 under its own ruling"],
    );
    assert_has(
        between(&list, "question.ally-separation", "</li>"),
        &["the Basic game", "the Advanced game", "No case"],
    );

    let overview = page(&folder, "index.html");
    assert_has(between(&overview, "<a class=\"card\" href=\"pages/questions.html\"", "</a>"), &["rest on an"]);
    for address in ["index.html", "rules/storm.shelter.html", CIRCLE] {
        assert_has(between(&page(&folder, address), "<nav>", "</nav>"), &["pages/questions.html"]);
    }

    let circle = page(&folder, CIRCLE);
    let at_it = |case: &str| [format!("{case}#case=1&question=storm-on-player-circle")];
    assert_eq!(case_links(between(&circle, "<details class=\"provisional\"", "</details>")), at_it("circle"));
    assert_eq!(case_links(between(&circle, "<details class=\"own-ruling\"", "</details>")), at_it("ruled"));
    assert!(!circle.contains("chosen for this run") && !circle.contains("class=\"differing\""), "{circle}");
}

#[test]
fn a_questions_page_has_its_options_followers_rules_and_the_scenario_that_shows_each() {
    let folder = with_rulings();
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    let html = page(&folder, "pages/question.first-storm-damage.html");
    assert_has(&html, &["Does the first storm harm", "sweep the map twice", "never the publisher’s ruling"]);
    assert_eq!(rule_links(&html), ["storm.first-dial"]);
    assert_has(&html, &["rulebook p7 (inferred)"]);
    let [default, other] =
        ["landing-only", "whole-path"].map(|name| between(&html, &format!("<b>{name}</b>"), "</div>"));
    assert_has(
        default,
        &["our default in both games", "first-storm-harms-only-where-it-lands.yaml, which this run did not"],
    );
    assert!(!other.contains("our default") && !other.contains("another option"), "{other}");
    assert_eq!(case_links(other), ["ruling-whole-path-harms-every-sector-counted#case=1&question=first-storm-damage"]);

    let question = "pages/question.storm-deck-without-fremen.html";
    let rule = page(&folder, "rules/storm.deck.html");
    assert_has(between(&rule, "id=\"storm-deck-without-fremen\"", "</section>"), &[question]);
    for html in [rule, page(&folder, question)] {
        assert_has(&html, &["the Landsraad of Las Vegas", "the unofficial revised rulebook; Quintine’s Dune project."]);
    }
}

#[test]
fn the_pages_say_what_the_runs_rulings_chose_and_changed() {
    let folder = with_rulings();
    folder.run(&["run", "--rulings", "club.yaml", "--html", "report"]).assert(0, &[]);
    let circle = page(&folder, CIRCLE);
    assert_has(between(&circle, "<b>counts-as-first</b>", "</div>"), &["chosen for this run in both games"]);
    assert_eq!(circle.matches("chosen for this run").count(), 1);
    let differing = between(&circle, "<details class=\"differing\"", "</details>");
    assert_has(differing, &["the outcome changes"]);
    assert_eq!(case_links(differing), ["circle#case=1&question=storm-on-player-circle"]);
    let unanswered = page(&folder, "pages/question.first-storm-damage.html");
    assert!(unanswered.contains("leave this question to our default") && !unanswered.contains("chosen for"));

    // A fixed ruling wins over the scenario's own, whose page then shows another option.
    folder.write("fixed.yaml", "rulings: {first-storm-damage: landing-only}\nfixed: [first-storm-damage]");
    folder.run(&["run", WHOLE_PATH, "--rulings", "fixed.yaml", "--html", "report"]).assert(0, &[]);
    let overruled = page(&folder, "pages/question.first-storm-damage.html");
    assert!(overruled.contains("played under another option") && !overruled.contains("own-ruling"), "{overruled}");
    assert_eq!(case_links(&page(&folder, "pages/rulings.html")), [""; 0]);
}

#[test]
fn the_report_has_the_sheet_that_the_command_writes() {
    let folder = with_rulings();
    let words = |html: &str| each_between(between(html, "<div class=\"sheet\">", "</main>").trim(), ">", "<").concat();
    for (set, rulings) in [("default", &[][..]), ("club.yaml", &["--rulings", "club.yaml"])] {
        folder.run(&[&["run", "--html", "report"], rulings].concat()).assert(0, &[]);
        folder.run(&["rulings", set, "--html", "sheet.html"]).assert(0, &[]);
        assert_eq!(words(&page(&folder, "pages/rulings.html")), words(&folder.read("sheet.html")));
    }
    let sheet = page(&folder, "pages/rulings.html");
    assert_has(&sheet, &["<h1>Club night</h1>", "@media print", CIRCLE, "the Landsraad of Las Vegas"]);
    assert_eq!(sheet.matches("<article").count(), Question::ALL.len());
    for address in ["index.html", "pages/questions.html"] {
        assert_has(&page(&folder, address), &["pages/rulings.html"]);
    }
}

#[test]
fn a_users_own_rules_questions_and_followers_stay_text() {
    let folder = Folder::new();
    let text = json!(AWKWARD);
    let topic = format!(
        "  - {{id: 'club.a&b#c', says: {text}, applies: both, open: ['<img>'], sources: [doc: community]}}
questions:
  - id: '<img>'
    question: {text}
    options: [{{name: {text}, says: {text}, used_by: [our-club (mostly), ix-tleilaxu, {text}], shown_by: a.yaml}}]
    default: {{basic: {text}, advanced: null}}
    why: {text}
    via: [{text}]
"
    );
    add_topic(&folder, &topic);
    folder.write("scenarios/a.yaml", storm(AWKWARD, 8).replace("cites: [", "cites: ['club.a&b#c', "));
    folder.run(&["run", "--html", "report"]).assert(0, &[]);

    let list = page(&folder, "pages/questions.html");
    let own = between(between(&list, "House rules</h2>", "</ul>"), "href=\"../", "\"");
    let question = page(&folder, own);
    assert_has(&question, &["our-club (mostly); Dune: Ixians &#38; Tleilaxu Rulebook; ", "does not play this option"]);
    assert_eq!(case_links(&question), ["a#case=1"]);
    let rule = page(&folder, &format!("rules/{}.html", rule_links(&question)[0]));
    assert_eq!(case_links(&rule), ["a#rule=club.a%26b%23c"]);
    for html in [list, question, rule] {
        assert!(html.contains("Muad’Dib") && !html.contains("<img"), "{html}");
    }
}

#[test]
fn each_printed_page_lists_the_rules_that_trace_finds_there() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("Right", 8));
    let rule = |id, source| {
        format!("  - {{id: club.{id}, says: So., applies: both, sources: [{{doc: rulebook, {source}}}]}}\n")
    };
    add_topic(&folder, &(rule("near", "page_range: [1, 2]") + &rule("not", "page: 3, disputed: true")));
    folder.run(&["run", "--html", "report"]).assert(0, &[]);

    let sources = Sources::read(&folder.path().join("sources")).unwrap();
    for document in sources.documents() {
        for number in 1..=document.pages.unwrap_or(0) {
            let found = sources.find(&format!("{} p{number}", document.id)).map(|found| found.rules);
            let is_placed = |clause: &&dune_rules::sources::Clause| {
                clause.citable().any(|source| source.doc == document.id && source.page == Some(number))
            };
            let (known, in_range): (Vec<_>, Vec<_>) = found.unwrap_or_default().into_iter().partition(is_placed);
            let address = format!("report/pages/{}-p{number}.html", document.id);
            let html = fs::read_to_string(folder.path().join(&address)).unwrap_or_default();
            let (sure, unsure) = html.split_once("id=\"range\"").unwrap_or((&html, ""));
            assert_eq!(rule_links(sure), Vec::from_iter(known.iter().map(|it| &it.id)), "{address}");
            assert_eq!(rule_links(unsure), Vec::from_iter(in_range.iter().map(|it| &it.id)), "{address}");
            assert_eq!(html.matches("<small><span class=\"tag range-only\">").count(), in_range.len(), "{address}");
        }
    }

    let ninth = page(&folder, "pages/rulebook-p9.html");
    let traced = folder.run(&["trace", "rulebook", "p9"]);
    traced.assert(0, &[&format!("\n{} rules\n5 of them may be on another page", rule_links(&ninth).len())]);
    assert_eq!(rule_links(between(&ninth, "id=\"range\"", "</main>")).len(), 5);

    // The overview gives a page that only a range holds no score and no grade.
    let overview = page(&folder, "index.html");
    let words =
        |address: &str| each_between(between(&overview, address, "</a>"), ">", "<").concat().replace('\u{a0}', " ");
    assert_eq!(words("pages/rulebook-p2.html"), "p21 range only");
    let known = rule_links(&ninth).len() - 5;
    let grades = between(between(&overview, "pages/rulebook-p9.html", "</a>"), "class=\"grades\">", "5\u{a0}range");
    assert_eq!(grades.split([' ', '\u{a0}']).filter_map(|word| word.parse::<usize>().ok()).sum::<usize>(), known);
    assert_has(&page(&folder, "rules/club.near.html"), &["pages/rulebook-p1.html", "pages/rulebook-p2.html"]);
}

#[test]
fn a_range_that_is_far_too_wide_makes_no_pages_of_its_own() {
    let folder = Folder::new();
    folder.write("scenarios/a.yaml", storm("Right", 8));
    add_topic(
        &folder,
        "  - {id: club.a, says: So., applies: both, sources: [{doc: rulebook, page_range: [1, 65535]}]}\n",
    );
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    assert!(rule_links(&page(&folder, "pages/rulebook-p9.html")).contains(&"club.a"));
    assert!(!folder.path().join("report/pages/rulebook-p1000.html").exists());
}

#[test]
fn every_page_explains_the_grades_and_standings_that_it_shows() {
    let folder = troubled();
    folder.run(&["run", "--html", "report"]).assert(2, &[]);
    let grades = Grade::ALL.map(|grade| (grade.words(), grade.meaning()));
    let standings = RuleStatus::ALL.map(|status| (status.words().to_owned(), status.meaning()));
    let mut explained = BTreeSet::new();
    let folders = ["", "rules", "topics", "pages"].map(|name| fs::read_dir(folder.path().join("report").join(name)));
    let files = folders.into_iter().flat_map(Result::unwrap).map(|entry| entry.unwrap().path());
    for file in files.filter(|file| file.extension().is_some_and(|end| end == "html")) {
        let html = fs::read_to_string(&file).unwrap();
        for (words, meaning) in grades.iter().chain(&standings) {
            if html.contains(&format!("({words})")) || html.contains(&format!("\"tag {}\"", words.replace(' ', "-"))) {
                assert!(html.contains(&format!("{meaning}</")), "`{words}` in {}", file.display());
                explained.insert(words.as_str());
            }
        }
    }
    let common = ["reported", "inferred", "no page", "disputed", "in passing", "failing", "never applied"];
    assert!(common.iter().all(|words| explained.contains(words)), "{explained:?}");
}

#[test]
fn a_rules_page_leads_to_the_rule_in_every_scenario() {
    let folder = club();
    folder.write("scenarios/cites.yaml", storm("Right", 8));
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    let links = case_links(&page(&folder, "rules/storm.first-dial.html"));
    assert_eq!(links, ["cites", "bribe", "circle", "plain"].map(|file| format!("{file}#rule=storm.first-dial")));
}

#[test]
fn the_overview_lists_each_case_that_does_not_pass_with_its_cause() {
    let folder = troubled();
    folder.run(&["run", "--rulings", "club.yaml", "--html", "report"]).assert(2, &["2 failed"]);
    let overview = page(&folder, "index.html");
    let list = |id: &str| between(&overview, &format!("<section id=\"{id}\">"), "</section>");
    let rows = each_between(list("failed"), "<li>", "</li>");
    assert_eq!(Vec::from_iter(rows.iter().map(|row| case_links(row))), [["some#case=2"], ["some#case=4"]]);
    assert_has(rows[0], &["branch 2", "storm is 8, not 9"]);
    assert_has(rows[1], &["branch 4", "storm is 8, not 10"]);
    assert_eq!(case_links(list("known-failures")), ["known#case=1"]);
    assert_has(list("known-failures"), &["The engine counts from sector 1", "storm is 8, not 9"]);
    assert_eq!(case_links(list("differs")), ["bribe#case=1", "circle#case=1"]);
    assert_has(list("differs"), &[CIRCLE, "the outcome changes", "guild bribe"]);
    assert_has(list("invalid"), &["scenarios/misspelt.yaml:7: ", "dail"]);

    // A case's number is its place among those that were selected.
    folder.run(&["run", "scenarios/some.yaml", "--name", "branch 4", "--html", "report"]).assert(1, &[]);
    assert_eq!(case_links(&page(&folder, "index.html")), ["some#case=1"]);
}

#[test]
fn in_chromium_a_long_list_of_failures_is_folded_and_can_be_filtered() {
    let folder = Folder::new();
    folder.write("scenarios/one/alike.yaml", storm_branches("Alike", [9; 200]));
    folder.write("scenarios/two/other.yaml", storm_branches("Other", [9, 10]));
    folder.run(&["run", "--html", "report"]).assert(1, &["202 failed"]);
    let overview = page(&folder, "index.html");
    assert_eq!(BTreeSet::from_iter(case_links(&overview)).len(), 202);
    assert_eq!(overview.matches("storm is 8, not 9").count(), 2, "the cases of a file share the line of their cause");

    let script = "const visible = (selector) => [...document.querySelectorAll('#not-passing ' + selector)]
            .filter((element) => element.checkVisibility()).map((element) => element.textContent);
        const type = (words) => { one('#filter').value = words; one('#filter').dispatchEvent(new Event('input')); };
        see(visible('summary'), visible('a').length);
        type('NOT 10 other'); see(visible('summary'), visible('a'), text('#filtered'));
        type(''); see(visible('summary').length);";
    let Some(seen) = browse(&folder.path().join("report/index.html"), "", script) else { return };
    let folders = ["scenarios/one 200 cases", "scenarios/two 2 cases"];
    let filtered = json!([folders, 0, ["scenarios/two 1 case"], ["Other — branch 2"], "1 case with these words", 2]);
    assert_eq!(seen, filtered);
}

#[test]
fn in_chromium_the_search_finds_open_questions() {
    let folder = club();
    folder.write("scenarios/a.yaml", storm_branches("Right", [8]));
    // The index that the page parses holds this id.
    add_topic(&folder, "  - {id: \"club.it's\\\\\", says: So., applies: both, sources: [doc: community]}\n");
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    let script = "const found = (query, kind) => {
            one('#search').value = query; one('#search').dispatchEvent(new Event('input'));
            return [...document.querySelectorAll('#found a.' + kind)].map((link) => link.getAttribute('href'));
        };
        const key = () => one('#found + .terms').checkVisibility();
        see(key(), found('first-storm-damage', 'question'), text('#count'), key());
        see(found('open questions', 'question').length, found('right branch first-dial', 'scenario'));
        see(found('how is the first storm dialed?', 'question').includes('pages/question.first-storm-damage.html'));";
    let Some(seen) = browse(&folder.path().join("report/index.html"), "", script) else { return };
    let scenario = format!("cases/{}#case=1", page_of(&folder, "a_").file_name().unwrap().display());
    let (address, count) = ("pages/question.first-storm-damage.html", "1 rule, 1 open question and 0 scenarios");
    assert_eq!(seen, json!([false, [address], count, true, Question::ALL.len(), [scenario], true]));
}

#[test]
fn in_chromium_the_list_of_reviews_gives_every_unreviewed_scenario_when_asked() {
    let folder = Folder::new();
    (100..202).for_each(|number| drop(folder.write(&format!("scenarios/s{number}.yaml"), storm("Right", 8))));
    folder.write("scenarios/z $& Z.yaml", storm(AWKWARD, 8));
    folder.run(&["run", "--html", "report"]).assert(0, &[]);
    let script = "const links = () => [...document.querySelectorAll('a[href*=\"cases/\"]')];
        see(links().length, text('#rest'));
        one('#rest button').click();
        see(new Set(links().map((link) => link.href)).size, links().length, document.images.length);
        see(links().at(-1).textContent, links().slice(-2).map((link) => link.getAttribute('href')));";
    let Some(seen) = browse(&folder.path().join("report/pages/reviews.html"), "", script) else { return };
    let last = ["s201", "z"].map(|stem| format!("../cases/{}", page_of(&folder, stem).file_name().unwrap().display()));
    assert_eq!(seen, json!([100, "Show 3 more", 103, 103, 0, AWKWARD, last]));
}

/// Writes to `judged/` the report of an engine that charges too little for a card, which only the second case buys.
#[cfg(unix)]
fn judge_a_faulty_engine(folder: &Folder) {
    let bids = "title: Bids
cites: [bidding.sale]
start: {game: basic, factions: [atreides, guild]}
steps: [until: {prompt: bid, faction: guild}]
branches:
  waits: [expect: {guild: {spice: 5}}]
  buys: [guild bid: 3, atreides pass, expect: {guild: {spice: 2}}]
";
    folder.write("bids.yaml", bids);
    let engine = crate::habits::stand_in("fault=cheap-bid");
    folder.run(&["run", "bids.yaml", "--engine", &engine, "--html", "judged"]).assert(1, &["1 failed"]);
}

#[cfg(unix)]
#[test]
fn a_scorecards_entry_leads_to_its_shortest_case_and_its_standings_are_explained() {
    let folder = Folder::new();
    judge_a_faulty_engine(&folder);
    let overview = folder.read("judged/index.html");
    assert_eq!(case_links(between(&overview, "Shortest: ", "</li>")), ["bids#case=2"]);
    for standing in dune_rules::report::scorecard::Standing::ALL {
        assert_has(&overview, &[standing.meaning()]);
    }
}

/// Shows each of `PAGES` in a frame of a phone's width, light and dark, with all that is folded opened. It sees each text
/// whose contrast is under 4.5 (WCAG 2), each page that scrolls sideways, and at the end the pages' backgrounds.
const MEASURE: &str = "
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
    const luminance = (layers) => {
        for (const colour of ['#fff', ...layers]) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
        const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data]
            .map((part) => part / 255).map((part) => part <= .04045 ? part / 12.92 : ((part + .055) / 1.055) ** 2.4);
        return .2126 * red + .7152 * green + .0722 * blue;
    };
    const backgrounds = new Set();
    let left = 2 * PAGES.length;
    const measure = (name, view) => {
        const all = [...view.document.body.querySelectorAll('*')];
        for (const element of all) element.open = true;
        const layers = (element) => element ? [...layers(element.parentElement), view.getComputedStyle(element).backgroundColor] : [];
        const hasText = (element) => element.placeholder || [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        const faint = all.filter((element) => hasText(element) && !element.matches('script, svg *')).filter((element) => {
            const [behind, {color, opacity}] = [layers(element), view.getComputedStyle(element, element.placeholder && '::placeholder')];
            const [one, other] = [luminance(behind) + .05, luminance([...behind, color]) + .05];
            return opacity < 1 || Math.max(one / other, other / one) < 4.5;
        });
        see(...new Set(faint.map((element) => `${name}: ${element.localName}.${element.className} is faint`)));
        const root = view.document.documentElement;
        if (root.scrollWidth > root.clientWidth) see(`${name} scrolls sideways`);
        if (view.document.querySelector('nav')?.offsetHeight > 60) see(`${name} has its navigation on two lines`);
        backgrounds.add(view.getComputedStyle(view.document.body).backgroundColor);
        if (--left === 0) see([...backgrounds].sort());
    };
    for (const [address, html] of PAGES) for (const scheme of ['light', 'dark']) {
        const frame = document.createElement('iframe');
        frame.style = `width: 390px; height: 844px; color-scheme: ${scheme}`;
        // A frame without an address of its own may not change it.
        frame.srcdoc = html.replace('<meta', `<base href='${address}'><script>history.replaceState = () => {}<\\/script><meta`);
        frame.onload = () => measure(`${address} (${scheme})`, frame.contentWindow);
        document.body.append(frame);
    }";

#[test]
fn in_chromium_the_pages_fit_a_phone_and_their_text_has_contrast_in_the_light_and_the_dark() {
    let folder = troubled();
    folder.run(&["run", "--rulings", "club.yaml", "--html", "report"]).assert(2, &[]);
    let addresses = ["index.html", "rules/storm.first-dial.html", "topics/03-storm.html", "pages/rulebook-p9.html"];
    let addresses = addresses.into_iter().chain(["pages/questions.html", CIRCLE, "pages/rulings.html"]);
    let mut paths = Vec::from_iter(addresses.map(|address| format!("report/{address}")));
    let scenarios = fs::read_dir(folder.path().join("report/cases")).unwrap();
    paths.extend(scenarios.map(|page| format!("report/cases/{}", page.unwrap().file_name().display())));
    #[cfg(unix)]
    {
        judge_a_faulty_engine(&folder);
        paths.push("judged/index.html".into());
    }
    let mut pages = Vec::from_iter(paths.into_iter().map(|path| (folder.read(&path), path)));
    // Every tone of a tag, on each of the three grounds.
    let tones = ["shown", "untraced", "inferred", "failing", "differs", "no-page"];
    let tags = tones.map(|tone| format!("<span class='tag {tone}'>{tone}</span>")).concat();
    let grounds = format!("{tags}<p class=card>{tags}</p><p class='option default'>{tags}</p>");
    pages.push((format!("<meta charset=utf-8><link rel=stylesheet href=report.css>{grounds}"), "report/tags".into()));

    let pages =
        json!(Vec::from_iter(pages.iter().map(|(html, path)| [path, html]))).to_string().replace('<', "\\u003c");
    let frames = folder.write("frames.html", "<meta charset=utf-8><body>");
    let Some(seen) = browse(&frames, "", &format!("const PAGES = {pages};{MEASURE}")) else { return };
    assert_eq!(seen, json!([["rgb(250, 246, 238)", "rgb(27, 23, 18)"]]));
}
