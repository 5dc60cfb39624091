# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Fewer than six players

rules:
  - id: players.two
    says: >-
      With two players the target is four strongholds. Atreides against Harkonnen is the suggested
      pairing.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: players.two-double-factions
    says: >-
      As an alternative for two, each player may run two factions, which keep their own hands, spice
      and forces.
    applies: both
    enforced: false
    why: >-
      Which person runs a faction is outside the state of the game.
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [two-player-double-factions]

  - id: players.three
    says: >-
      With three players Atreides, Harkonnen and Fremen are suggested, not required; an alliance still
      needs four strongholds.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: players.four-and-five
    says: >-
      The suggestion is to omit the Bene Gesserit with five players and the Guild as well with four.
      No rule changes.
    applies: both
    enforced: false
    why: >-
      It is advice on picking factions and changes no rule.
    sources:
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: players.absent-factions
    says: >-
      A faction that is not in the game has no forces, traitor cards or powers, and payments it would
      have collected go to the bank.
    applies: both
    sources:
      - {doc: rulebook, page: 6, section: "Traitors", evidence: inferred, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/GUILD_SHIPMENT_PAYMENTS.md"}

questions:
  - id: two-player-double-factions
    question: >-
      When two people run two factions each, are a person's factions allied?
    options:
      - name: independent
        says: >-
          No; they are four ordinary factions, each side needing four strongholds.
        used_by: ["Quintine/Dune (design only)"]
      - name: fixed-alliance
        says: >-
          Yes, permanently, needing four strongholds together.
        used_by: []
    default: {basic: independent, advanced: independent}
    why: >-
      The rulebook (p. 6) offers the format without saying.
    clauses: [players.two-double-factions]
