//! An ill-timed action is refused with its particular reason.

use crate::support::{Folder, START, run_text, workspace};

/// A file of the suite, and the reason for one of its `refused` steps.
const IN_THE_SUITE: &[(&str, &str)] = &[
    ("02-setup/traitor-stage-refuses-repeated-and-early-choices", "you have already kept a traitor"),
    ("02-setup/traitor-stage-refuses-repeated-and-early-choices", "you keep all your traitor cards"),
    ("03-storm/sides-of-the-latest-battle-dial", "you do not hold a battle wheel for this storm"),
    ("03-storm/storm-dial-is-private-and-final", "you have already dialed"),
    ("10-battle/enemies-in-different-sectors-must-fight", "every battle must be fought"),
    ("10-battle/needless-battle-is-refused-under-its-own-rule", "no battle is fought in the Polar Sink"),
    ("10-battle/plans-are-sealed-and-shown-together", "you are not in this battle"),
    ("10-battle/plans-are-sealed-and-shown-together", "you have already committed your plan"),
    ("10-battle/traitor-call-is-optional-and-needs-the-card", "the plans have not been revealed yet"),
    ("10-battle/voice-comes-before-prescience", "the Voice comes before Prescience, which has been used"),
    ("16-atreides/answer-of-none-uses-up-prescience", "you have already used Prescience in this battle"),
    ("16-atreides/prescience-serves-the-ally-basic", "neither you nor an ally is in this battle"),
    ("17-bene-gesserit/no-free-force-without-reserves", "you have no reserves"),
    ("17-bene-gesserit/starting-advisor-goes-anywhere", "a Karama cannot stop what is done in set-up"),
    ("17-bene-gesserit/voice-is-one-order-before-the-plans", "you have already used the Voice in this battle"),
    ("19-fremen/fremen-ride-the-worm-anywhere-basic", "a worm is ridden after the Nexus"),
    ("20-guild/guild-takes-its-turn-when-it-likes", "you have had your turn"),
    ("22-cards/atomics-wait-for-turn-two", "no card is played on the first turn's storm"),
    ("23-karama/cancel-pins-the-guild-to-storm-order", "a Karama holds you to storm order"),
    ("23-karama/cancel-silences-the-voice", "a Karama has cancelled that for this battle"),
    ("23-karama/cancel-silences-the-voice", "`voice` can be cancelled only before the battle plans are made"),
    ("23-karama/special-power-is-once-a-game", "you have used your special power"),
    ("24-choam/choam-holds-five-cards", "your hand is full"),
    ("24-choam/inflation-is-placed-flipped-and-removed", "Inflation is placed once a game"),
    ("25-richese/full-hands-leave-richese-no-auction", "every hand is full"),
    ("25-richese/once-around-gives-each-one-bid", "you have had your one chance to bid on this card"),
    ("25-richese/silent-bid-locks-its-spice", "you have already made your sealed bid"),
    ("27-choam-richese-cards/play-waits-for-the-box", "play waits for the search"),
];

#[test]
fn the_suites_ill_timed_actions_are_told_why() {
    for (name, reason) in IN_THE_SUITE {
        let file = workspace().join(format!("scenarios/{name}.yaml"));
        Folder::new().run(&["explain", file.to_str().unwrap()]).assert(0, &[&format!("refused    {reason}")]);
    }
}

#[test]
fn a_failure_is_headed_by_the_reason() {
    let (bidding, shipping) = ("until: {prompt: bid}", "until: {prompt: shipment}");
    let cases: &[(&[&str], &str)] = &[
        (&[bidding, "guild bid: 1"], "it is the turn of atreides"),
        (&[bidding, "atreides bid: 1", "atreides bid: 2"], "yours is already the highest bid"),
        (&[bidding, "atreides pass", "atreides bid: 1"], "you have passed, and nobody has raised since"),
        (&[bidding, "guild karama: buy"], "you do not hold Karama"),
        (&[bidding, "guild ship: {forces: 1, to: carthag}"], "forces are shipped in Shipment and Movement"),
        (&[bidding, "guild claim-charity"], "CHOAM Charity is over for this turn"),
        (&[bidding, "guild ally: atreides"], "alliances are made only in a Nexus"),
        (&[shipping, "guild bid: 1"], "no card is up for auction"),
        (&[shipping, "guild done"], "your turn has not come: it is the turn of atreides"),
        (&[shipping, "atreides done", "atreides done"], "your turn in Shipment and Movement is over"),
        (&[shipping, "guild hajr"], "you do not hold Hajr"),
        (&[shipping, "guild prescience: leader"], "only Atreides may do that"),
        (&[shipping, "guild take-turn"], "the Basic game has no `take-turn`"),
        (&[shipping, "guild plan: {leader: staban-tuek}"], "no battle is being fought"),
    ];
    for (steps, reason) in cases {
        let steps = String::from_iter(steps.iter().map(|step| format!("  - {step}\n")));
        let script = format!("{START}{steps}  - expect: {{public: {{turn: 1}}}}\n");
        run_text(script).assert(1, &[&format!("  refused: {reason}\n")]);
    }
}
