# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Mentat Pause and victory

rules:
  - id: mentat.collect-bribes
    says: >-
      As the phase opens, each faction moves the bribe spice in front of its shield into its spendable
      spice.
    applies: both
    sources:
      - {doc: faq-2020, page: 9, evidence: inferred, via: "Quintine/Dune:docs/BUREAUCRAT_PAYMENTS.md"}
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/MENTAT_BRIBES.md"}

  - id: mentat.next-turn
    says: >-
      If nobody has won and the turn was not the last, the turn number rises by one and a new Storm
      phase starts.
    applies: both
    sources:
      - {doc: rulebook, page: 11, section: "Mentat Pause", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: victory.timing
    says: >-
      Victory is tested in the Mentat Pause only; strongholds held earlier in the turn count for
      nothing.
    applies: both
    sources:
      - {doc: rulebook, page: 11, section: "Mentat Pause", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: victory.solo
    says: >-
      An unallied faction wins if it occupies three or more strongholds.
    applies: both
    sources:
      - {doc: rulebook, page: 11, section: "Mentat Pause", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: victory.alliance
    says: >-
      Two allies win together if between them they occupy four or more different strongholds.
    applies: both
    sources:
      - {doc: rulebook, page: 11, section: "Mentat Pause", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: victory.allied-three
    says: >-
      An allied faction does not win with three strongholds, even if it holds all three itself.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Alliances", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "1.10.02.02", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: victory.contested
    says: >-
      A stronghold occupied by two unallied factions that the storm kept from fighting counts for
      neither.
    applies: both
    sources:
      - {doc: faq-2020, page: 1, evidence: inferred, via: "https://docslib.org/doc/4101988/questions-and-answers"}

  - id: victory.simultaneous
    says: >-
      Sides that meet their stronghold target in the same Mentat Pause share the win, unless they all choose to play a
      further turn, which is not offered here. The exception is `tech-tokens.most-strongholds`. With five strongholds
      and the standard targets this cannot arise.
    applies: both
    sources:
      - {doc: faq-2020, page: 1, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 1, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: victory.last-turn-order
    says: >-
      At the end of the last turn the tests run in this order: strongholds (with the prediction), the
      Fremen special victory, the Guild special victory, the default victory.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [special-victory-order]

  - id: victory.default-fremen
    says: >-
      In a game without the Guild, a last turn that ends with no winner is a Fremen victory, whatever
      the state of the map.
    applies: both
    sources:
      - {doc: rulebook, page: 23, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [default-victory-allies]

  - id: victory.default-most-strongholds
    says: >-
      If neither the Guild nor the Fremen are in the game, the faction occupying the most strongholds
      wins, and tied factions all win.
    applies: both
    sources:
      - {doc: rulebook, page: 23, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [default-victory-allies]

questions:
  - id: special-victory-order
    question: >-
      The Fremen and the Guild are not allies, and both their special victories are met. Who wins?
    options:
      - name: fremen-first
        says: >-
          The Fremen win, with any ally.
        used_by: ["treachery.online", "landsraad", "dunezone"]
        shown_by: 12-victory/last-turn-tests-strongholds-then-fremen-then-guild.yaml
      - name: guild-first
        says: >-
          The Guild wins, with any ally. So the Fremen special victory can come only where the Guild is absent or is
          their ally.
        used_by: []
        shown_by: 12-victory/ruling-guild-first-beats-the-fremen-victory.yaml
    default: {basic: fremen-first, advanced: fremen-first}
    why: >-
      Otherwise the Fremen condition could never matter: with no Guild they win by default anyway.
    clauses: [victory.last-turn-order, fremen.special-victory, guild.special-victory]

  - id: default-victory-allies
    question: >-
      In a default victory (no Guild in the game), do allies share, and how are ties settled?
    options:
      - name: allies-share
        says: >-
          The ally of a winner wins too, allies' strongholds are added together, and tied sides all
          win.
        used_by: []
        shown_by: 12-victory/allies-add-their-strongholds-for-the-default-victory-basic.yaml
      - name: individuals-only
        says: >-
          Factions are counted singly and tied factions all win. No ally shares the victory, not even the Fremen's. A
          stronghold that two allies share counts for each.
        used_by: ["rulebook"]
        shown_by: 12-victory/ruling-individuals-only-counts-allies-singly.yaml
      - name: storm-order-tiebreak
        says: >-
          Allies count and win together, and a tie goes to the side that has the faction earliest in storm order.
        used_by: ["treachery.online"]
        shown_by: 12-victory/ruling-storm-order-tiebreak-leaves-one-winning-side.yaml
    default: {basic: allies-share, advanced: allies-share}
    why: >-
      The rulebook (p. 23) shares ties but does not mention allies; every other victory is shared with
      one.
    clauses: [victory.default-fremen, victory.default-most-strongholds]
