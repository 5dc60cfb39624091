# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Set-up

rules:
  - id: setup.decks
    says: >-
      The spice deck and the treachery deck are each shuffled and start face down, with empty discard
      piles; all spice starts in the bank.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: setup.factions
    says: >-
      Factions are assigned before anything else, by random deal or by picking in a randomly drawn
      order; players may swap by consent.
    applies: both
    enforced: false
    why: >-
      How players come by their factions is settled before the game starts.
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: setup.order
    says: >-
      Setup proceeds: positions, traitors, starting spice, starting forces, starting treachery cards,
      turn marker. Nobody has seen a treachery card when choosing a traitor or placing forces.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.positions
    says: >-
      Each faction takes a different one of the six player circles on the rim of the map and keeps it
      all game; the circles determine storm order.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Positions", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.prediction-timing
    says: >-
      The Bene Gesserit commit their prediction once positions are settled and before any traitor card
      is dealt.
    applies: both
    sources:
      - {doc: rulebook, page: 18, section: "Bene Gesserit", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.traitor-pool
    says: >-
      Only the leaders of factions in the game go into the shuffled traitor deck, and each faction is
      dealt four of its cards.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Traitors", evidence: inferred, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.traitor-choice
    says: >-
      Each faction other than the Harkonnen privately keeps exactly one of its four; the other three
      go unseen under the traitor deck.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Traitors", evidence: inferred, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.traitor-own-leader
    says: >-
      The kept card may name one of the keeper's own leaders, which ensures nobody else holds that
      leader as a traitor.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Traitors", evidence: inferred, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.spice
    says: >-
      Each faction receives its starting spice from the bank and holds it behind its shield.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Spice", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.forces
    says: >-
      Each faction puts its starting forces on the map; the rest of its 20 form its reserves.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Forces", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.treachery
    says: >-
      After all forces are placed, each faction is dealt one treachery card in private (the Harkonnen
      get two).
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Treachery", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.turn-marker
    says: >-
      Play opens on turn 1 with the Storm phase.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Turn Marker", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stages
    says: >-
      Setup waits for choices in up to three stages: prediction, traitors, forces. A stage closes by itself with its
      last choice, and one with nothing to choose is passed over. With the Ixians, the last choice of the forces stage
      is their starting card. None of them is a phase of the turn.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: rulebook, page: 18, section: "Bene Gesserit", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stages.who-may-act
    says: >-
      A setup choice is accepted only in its own stage, from a faction that still has it to make. Any
      other attempt, early, repeated or by another faction, is refused and changes nothing.
    applies: both
    sources:
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stages.public
    says: >-
      Everyone knows which stage is open and which factions are awaited, but not the prediction, the
      traitor cards dealt to others or the order of a deck.
    applies: both
    sources:
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stage.prediction
    says: >-
      With the circles fixed and the decks shuffled, only the Bene Gesserit act, by making their
      prediction. No traitor card, treachery card or spice has been handed out and no force is on the
      map. Without the Bene Gesserit there is no such stage.
    applies: both
    sources:
      - {doc: rulebook, page: 18, section: "Bene Gesserit", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stage.traitors
    says: >-
      The traitor cards are dealt once, as this stage opens. The Harkonnen keep theirs without being
      asked; every other faction chooses from its own four, in any order. Spice, forces and treachery
      cards are all still to come.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stage.forces
    says: >-
      After the last traitor choice, all starting spice, fixed starting forces and reserves (Sardaukar
      and Fedaykin included in Advanced) are given out. Only the Fremen and the Advanced Bene Gesserit
      then have a placement to choose, and every hand stays empty until they are done.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stage.forces.fremen
    says: >-
      The Fremen place exactly ten tokens, over any sectors of their three starting territories. In
      Advanced, from none to all three of the Fedaykin may be among the ten.
    applies: both
    sources:
      - {doc: components, section: "Fremen: At Start", via: "caelanot/dune-rules:src/lib/assets/rules/gf9/factions/fremen.yml"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stage.forces.bene-gesserit
    says: >-
      The Bene Gesserit cannot place their starting force while the Fremen have yet to place. In a
      game without the Fremen they may place as soon as the stage opens.
    applies: advanced
    sources:
      - {doc: rulebook, page: 18, section: "Bene Gesserit", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.stages.completion
    says: >-
      When no placement is left to make, the starting treachery cards are dealt, once and without anyone being asked,
      unless the Ixians first choose theirs. The first storm is therefore dialed with complete, private hands.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: setup.no-deals
    says: >-
      No binding deal or bribe can be made until setup is complete.
    applies: both
    sources:
      - {doc: community, section: "0.00", via: "ralf-boltshauser/dune-bench:numbered_rules/0.md"}
      - {doc: community, section: "1.12.04", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: decks.reshuffle
    says: >-
      When a card must be drawn from an empty spice or treachery deck, its discards are shuffled to
      form a new deck.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "0.06", via: "ralf-boltshauser/dune-bench:numbered_rules/0.md"}
    open: [spice-reshuffle]

questions:
  - id: spice-reshuffle
    question: >-
      Which discards go into a new spice deck, and where does a worm strike if its pile is then empty?
    options:
      - name: everything
        says: >-
          All discards are shuffled in; a worm drawn onto an empty pile devours nothing but still
          causes a Nexus.
        used_by: ["revised", "dunezone"]
        shown_by: 04-spice-blow/worm-on-an-empty-pile-brings-only-a-nexus.yaml
      - name: keep-top-territory
        says: >-
          The topmost territory card of pile A (the only pile in the Basic game) stays there as the next worm's
          target, and all other discards are shuffled in. A worm drawn onto the empty pile B devours nothing but
          still causes a Nexus.
        used_by: ["landsraad (Advanced)"]
        shown_by: 02-setup/ruling-keep-top-territory-leaves-the-worm-a-target.yaml
      - name: remember-last-territory
        says: >-
          All discards are shuffled in; a worm drawn onto an empty pile strikes the territory whose card last topped
          that pile.
        used_by: ["treachery.online"]
        shown_by: 04-spice-blow/ruling-remember-last-territory-gives-a-worm-on-an-empty-pile-a-target.yaml
    default: {basic: everything, advanced: everything}
    why: >-
      The published answer is that the whole deck is reshuffled. That a worm on an empty pile eats
      nothing is a consequence, not a printed rule.
    clauses: [decks.reshuffle, spice-blow.double-reshuffle]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Blow.cs"
      - "ralf-boltshauser/dune-bench:numbered_rules/1.md"
