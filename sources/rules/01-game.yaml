# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: The game and its pieces

rules:
  - id: game.players
    says: >-
      Two to six factions take part, chosen without repetition from atreides, bene-gesserit, emperor,
      fremen, guild and harkonnen.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: game.mode
    says: >-
      Basic or Advanced is fixed before setup. Advanced keeps the Basic rules and adds the second
      spice blow, stronghold income, spice-supported combat, the special Karama powers and each
      faction's advanced advantages.
    applies: both
    sources:
      - {doc: rulebook, page: 13, section: "Advanced Game", evidence: inferred, via: "Quintine/Dune:docs/BASE_ADVANCED_READINESS_20260907.md"}
      - {doc: community, section: "1.13.00", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: game.length
    says: >-
      Play lasts ten turns at most and stops earlier as soon as a Mentat Pause produces a winner.
    applies: both
    sources:
      - {doc: rulebook, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "0.02", via: "ralf-boltshauser/dune-bench:numbered_rules/0.md"}

  - id: game.phase-order
    says: >-
      Every turn runs nine phases, each finished before the next: Storm, Spice Blow and Nexus, CHOAM
      Charity, Bidding, Revival, Shipment and Movement, Battle, Spice Collection, Mentat Pause.
    applies: both
    sources:
      - {doc: rulebook, page: 7, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: game.precedence
    says: >-
      Where they conflict, a faction advantage beats a general rule, and a treachery card beats both.
    applies: both
    sources:
      - {doc: community, section: "1.00.01", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}
      - {doc: community, section: "1.00.02", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: game.optional-advantages
    says: >-
      An advantage worded as a permission may be declined each time it could apply; one worded as an
      instruction happens automatically.
    applies: both
    sources:
      - {doc: community, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: game.out-of-turn
    says: >-
      A faction acts only when the sequence of play, an advantage or a card gives it the occasion. This
      is the reason for refusing an ill-timed action that no more particular rule covers.
    applies: both
    sources:
      - {doc: rulebook, section: "Sequence of Play"}

  - id: game.any-time
    says: >-
      An advantage that may be used at any time comes between actions. It cannot split a player's action or the reveal
      of battle plans.
    applies: advanced
    sources:
      - {doc: revised-2.3, section: "At Any Time / End of Phase Advantages", via: "LironCareto/DuneDynamicRulebook:index.html"}
    open: [any-time-after-a-declaration]

  - id: game.declared-action
    says: >-
      An action that waits while others may react to it stays binding: neither its maker nor an ally that
      is to pay for it may part with what it needs. If another faction's act makes it impossible, it is
      withdrawn in the open, and its maker has paid nothing for it.
    applies: both
    sources:
      - {doc: revised-2.3, section: "At Any Time / End of Phase Advantages", via: "LironCareto/DuneDynamicRulebook:index.html"}
    open: [breaking-a-commitment]

  - id: game.nothing-to-act-on
    says: >-
      By our reading, an ability that everyone can see has nothing to act on is not used, so no window opens for
      it or for a Karama against it. That holds for the choice of losses after a dial of 0, for Jubba Cloak with
      no CHOAM force in the storm's path, and for CHOAM's share of no spice.
    applies: both
    sources:
      - {doc: community}

  - id: board.sectors
    says: >-
      The map is cut into 18 storm sectors around the Polar Sink. Forces and spice always lie in one
      particular sector of one territory, and a territory may span several sectors.
    applies: both
    sources:
      - {doc: rulebook, page: 4, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: board.territory-kinds
    says: >-
      Each territory is sand, rock, a stronghold or the Polar Sink.
    applies: both
    sources:
      - {doc: rulebook, page: 4, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: board.strongholds
    says: >-
      There are five strongholds: Arrakeen, Carthag, Sietch Tabr, Habbanya Sietch and Tuek's Sietch.
    applies: both
    sources:
      - {doc: rulebook, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: board.occupy
    says: >-
      A faction occupies a territory when it has one or more forces there (advisors excepted).
    applies: both
    sources:
      - {doc: rulebook, page: 11, section: "Mentat Pause", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: rulebook, page: 18, section: "Bene Gesserit", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: components.forces
    says: >-
      A faction owns exactly 20 force tokens, each of which is always on the map, in its reserves or
      in the Tleilaxu Tanks.
    applies: both
    sources:
      - {doc: rulebook, page_range: [4, 5], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: components.starred-forces-basic
    says: >-
      The starred Emperor and Fremen tokens behave exactly like their other forces.
    applies: basic
    sources:
      - {doc: rulebook, page_range: [4, 5], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: components.leaders
    says: >-
      A faction owns five leaders, each with a fixed fighting strength.
    applies: both
    sources:
      - {doc: rulebook, page_range: [4, 5], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: components.traitor-deck
    says: >-
      The traitor deck has 30 cards, one naming each leader.
    applies: both
    sources:
      - {doc: rulebook, page_range: [4, 5], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: components.spice-deck
    says: >-
      The spice deck has 21 cards: 15 territory cards and 6 Shai-Hulud.
    applies: both
    sources:
      - {doc: rulebook, page_range: [4, 5], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Map.cs"}

  - id: components.storm-deck
    says: >-
      The storm deck has six cards, numbered 1 to 6.
    applies: advanced
    sources:
      - {doc: rulebook, page_range: [4, 5], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "Quintine/Dune:docs/BASE_ADVANCED_READINESS_20260907.md"}

  - id: components.treachery-deck
    says: >-
      The treachery deck has 33 cards: four projectile weapons, four poison weapons, one Lasgun, four
      Shields, four Snoopers, three Cheap Heroes, five worthless cards, two Karama, two Truthtrance
      and one each of Family Atomics, Hajr, Tleilaxu Ghola and Weather Control.
    applies: both
    sources:
      - {doc: rulebook, page: 5, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/DefaultSkin.cs"}

questions:
  - id: breaking-a-commitment
    question: >-
      May a faction itself make it impossible to keep its Truthtrance promise, its answer to Prescience, its
      standing bid, or an action that it has declared?
    options:
      - name: refused
        says: >-
          No, not by any action or card. Only chance or another faction's act lets a commitment lapse, as when an
          ally takes up an offer of spice or of a trade. A faction must claim, revive or play a card if that is its
          only way to a promised shipment. A promised card goes in the plan if the plan can hold it. Any other is
          played before its holder commits a plan or, if its occasion comes later, by the last chance to play it.
        used_by: []
        shown_by: 01-game/declared-shipment-leaves-only-the-spare-spice-free.yaml
      - name: lapses
        says: >-
          Yes. It may spend the spice or give away the card, and need not claim charity or play a card to keep its
          word. A promise that can no longer be kept lapses, Prescience is answered again, and a declared action is
          withdrawn unpaid. While a promise can be kept, nothing may contradict it. The spice of a bid and all of a
          sealed plan stay locked, and the Karama behind a bid cannot be played.
        used_by: []
        shown_by: 01-game/declared-action-may-be-undone-where-commitments-lapse.yaml
    default: {basic: refused, advanced: refused}
    why: >-
      The FAQ (p. 8) has a promise kept for as long as that is possible, and does not say who may make it
      impossible. A commitment that its maker could undo at will would bind nobody.
    clauses: [game.declared-action, card.truthtrance.binding, atreides.prescience.reanswer, karama.overbid]

  - id: any-time-after-a-declaration
    question: >-
      May an any-time advantage be used after an action is declared, while others may still stop that action?
    options:
      - name: until-it-is-carried-out
        says: >-
          Yes, while the declared action waits. Only the carrying out of the action cannot be split.
        used_by: []
        shown_by: 01-game/any-time-advantage-comes-between-actions.yaml
      - name: not-once-declared
        says: >-
          No; while a declared shipment, move or revival waits, no any-time advantage is used except one that
          answers that very action, such as the Guild's special Karama. Cards and bribes are not held back.
        used_by: []
        shown_by: 01-game/ruling-not-once-declared-holds-back-an-advantage.yaml
    default: {basic: null, advanced: until-it-is-carried-out}
    why: >-
      The clause is not known to say where an action begins, and cards are played in that same pause.
    clauses: [game.any-time]
