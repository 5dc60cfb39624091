# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Revival

rules:
  - id: revival.force-limit
    says: >-
      A faction may bring back up to three of its forces from the tanks each turn, free and paid ones
      counted together.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Force Revival", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: revival.free
    says: >-
      The first forces revived, up to the faction's free revival number, cost nothing.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Force Revival", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: revival.paid
    says: >-
      Each force beyond the free number costs 2 spice, paid to the bank.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Force Revival", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: revival.to-reserves
    says: >-
      Revived forces join the reserves, never the map, and can be shipped that same turn.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Force Revival", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: revival.unordered
    says: >-
      Factions revive in no set order.
    applies: basic
    sources:
      - {doc: rulebook, page: 9, section: "Force Revival", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_REVIVAL_ORDER.md"}

  - id: revival.ordered
    says: >-
      Factions revive forces one at a time in storm order.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 7, section: "Force Revival", evidence: reported, via: "Quintine/Dune:docs/ADVANCED_REVIVAL_ORDER.md"}

  - id: revival.leader-eligibility
    says: >-
      Leader revival opens for a faction when all five of its leaders are in the tanks, and stays open
      on later turns until each of them has come back.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Leader Revival", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_REVIVAL_RULES.md"}
    open: [leader-revival-cycle]

  - id: revival.leader-captured
    says: >-
      Leader revival also opens when a faction has none of its own leaders left to use because the living ones are
      Harkonnen captives or Tleilaxu gholas.
    applies: advanced
    sources:
      - {doc: rulebook, page: 22, evidence: reported, via: "Quintine/Dune:docs/ECAZ_REVIVAL_RULES.md"}

  - id: revival.leader-one-per-turn
    says: >-
      One leader at most is revived per turn, and it does not use up any of the force allowance.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Leader Revival", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_REVIVAL_RULES.md"}
      - {doc: revised-2.3, page: 7, section: "Leader Revival", evidence: inferred, via: "Quintine/Dune:docs/ADVANCED_REVIVAL_ORDER.md"}

  - id: revival.leader-cost
    says: >-
      Reviving a leader costs its fighting strength in spice, paid to the bank.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Leader Revival", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_REVIVAL_RULES.md"}

  - id: revival.leader-still-traitor
    says: >-
      A revived leader is usable at once, and any traitor card naming it remains valid.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Leader Revival", evidence: inferred, via: "Quintine/Dune:docs/ECAZ_REVIVAL_RULES.md"}

  - id: revival.leader-dead-again
    says: >-
      A leader that dies after being revived lies face down in the tanks. It cannot be revived again
      until each of its faction's other revivable leaders has also returned and died again.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Leader Revival", evidence: reported, via: "Quintine/Dune:docs/ECAZ_REVIVAL_RULES.md"}
    open: [leader-revival-cycle]

  - id: revival.starred-limit
    says: >-
      No more than one Sardaukar and one Fedaykin can be revived in a turn, counting every source:
      ordinary revival, the Emperor's help, Tleilaxu Ghola and special Karama.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/NEXUS_EMPEROR_RULES.md"}
      - {doc: rulebook, page: 19, section: "Emperor", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: revival.starred-cost
    says: >-
      A Sardaukar or Fedaykin counts as a single force toward revival limits and costs.
    applies: advanced
    sources:
      - {doc: rulebook, page: 19, section: "Emperor", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

questions:
  - id: leader-revival-cycle
    question: >-
      What opens leader revival, if a leader has come back early by Tleilaxu Ghola or Karama?
    options:
      - name: all-dead-at-once
        says: >-
          No own leader is left to use at some moment; revival then stays open until those leaders are
          back.
        used_by: ["rulebook", "revised"]
        shown_by: 08-revival/ruling-all-dead-at-once-waits-for-the-ghola.yaml
      - name: each-died-once
        says: >-
          Every leader has died at least once, even if some are alive now.
        used_by: ["treachery.online", "landsraad"]
        shown_by: 08-revival/ruling-each-died-once-ignores-the-ghola.yaml
    default: {basic: all-dead-at-once, advanced: all-dead-at-once}
    why: >-
      It is the literal rule (rulebook p. 9). Under both options a leader with fewer deaths must
      return before one with more.
    clauses: [revival.leader-eligibility, revival.leader-dead-again]
