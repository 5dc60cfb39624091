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
      As an alternative for two, each player may run two factions, which keep their own hands, spice and forces.
      By our reading, they are not allied unless they ally in a Nexus, and a faction without an ally needs four
      strongholds, as in any game for two. A start chooses this with the module `double-factions`.
    applies: both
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
          A person's factions are not allied: they are four ordinary factions, each side needing four strongholds.
        used_by: ["Quintine/Dune (design only)"]
        shown_by: 13-players/double-factions-are-not-allied-and-need-four-strongholds.yaml
      - name: fixed-alliance
        says: >-
          A person's two factions are allied from set-up on, and need four strongholds together. The two people's
          factions alternate round the map, and no Nexus makes or breaks an alliance.
        used_by: []
        shown_by: 13-players/ruling-fixed-alliance-joins-each-persons-factions.yaml
    default: {basic: independent, advanced: independent}
    why: >-
      The rulebook (p. 6) offers the format without saying.
    clauses: [players.two-double-factions]
