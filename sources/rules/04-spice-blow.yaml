# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Spice Blow and Nexus

rules:
  - id: spice-blow.draw
    says: >-
      One spice blow is resolved each turn: spice cards are turned up publicly, one by one, until a
      territory card has been resolved.
    applies: basic
    sources:
      - {doc: rulebook, page: 8, section: "Spice Blow", evidence: inferred, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.territory
    says: >-
      A territory card adds its printed amount from the bank to the marked sector of that territory,
      on top of any spice already there, and then tops the discard pile.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Territory", evidence: inferred, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.in-storm
    says: >-
      If the marked sector is under the storm, no spice appears; the card is still discarded and no
      replacement is drawn.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Territory", evidence: inferred, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.first-turn-worms
    says: >-
      On turn 1 a Shai-Hulud card has no effect and causes no Nexus. It is put aside, drawing goes on,
      and it is shuffled back into the deck when the phase ends.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Spice Blow", evidence: reported, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.worm-location
    says: >-
      From turn 2, Shai-Hulud appears in the territory named by the card that tops the discard pile
      being drawn to.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Shai-Hulud", evidence: reported, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.worm-devours
    says: >-
      The worm sends all spice in every sector of that territory to the bank and all unprotected
      forces there to the tanks.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Shai-Hulud", evidence: inferred, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.worm-redraw
    says: >-
      The worm card is discarded and drawing continues until a territory card turns up and is
      resolved.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Shai-Hulud", evidence: inferred, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.consecutive-worms
    says: >-
      A Shai-Hulud drawn directly after another is discarded without devouring anything, unless
      Advanced Fremen place it. It can still give the Fremen a further ride.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Shai-Hulud", evidence: inferred, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: spice-blow.nexus
    says: >-
      If any worm appeared, exactly one Nexus is held at the end of the phase, after the new spice is
      placed.
    applies: basic
    sources:
      - {doc: rulebook, page: 8, section: "Nexus", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: spice-blow.devour-before-nexus
    says: >-
      A worm devours before its Nexus, so an alliance made in that Nexus gives no protection from it.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Shai-Hulud", evidence: inferred, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}
      - {doc: components, section: "Shai-Hulud", via: "https://github.com/ronaldossendrijver/treachery.online/issues/161"}

  - id: spice-blow.double
    says: >-
      Two blows are resolved each turn, first to discard pile A and then to discard pile B. A worm
      strikes the territory on top of its own pile only.
    applies: advanced
    sources:
      - {doc: rulebook, page: 13, section: "Double Spice Blow", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 5, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: spice-blow.double-nexus
    says: >-
      A pile that produced a worm gets its own Nexus and Fremen ride straight after its territory
      card. Pile A is finished before pile B is drawn, so a turn can hold two Nexuses.
    applies: advanced
    sources:
      - {doc: rulebook, page: 13, section: "Double Spice Blow", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 5, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [double-blow-nexus]

  - id: spice-blow.double-reshuffle
    says: >-
      When the spice deck runs out, both discard piles go into the new deck in their entirety.
    applies: advanced
    sources:
      - {doc: faq-2020, via: "LironCareto/DuneDynamicRulebook:index.html"}
      - {doc: community, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [spice-reshuffle]

questions:
  - id: double-blow-nexus
    question: >-
      With two spice blows, when is the Nexus held?
    options:
      - name: per-pile
        says: >-
          A Nexus follows each pile that produced a worm (rulebook p. 13, revised p. 5).
        used_by: ["rulebook", "revised", "Quintine/Dune", "dunezone", "landsraad", "treachery.online"]
        shown_by: 04-spice-blow/each-pile-has-its-own-nexus.yaml
      - name: once-at-end
        says: >-
          One Nexus is held after both piles, if either had a worm, as the Basic rule reads (rulebook p. 8). A worm
          that the Fremen call brings no second one. Worms devour as they are drawn, and every ride follows the
          Nexus.
        used_by: []
        shown_by: 04-spice-blow/ruling-once-at-end-holds-one-nexus-after-both-piles.yaml
    default: {basic: null, advanced: per-pile}
    why: >-
      The specific Advanced procedure outranks the general Basic sentence.
    clauses: [spice-blow.double-nexus]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Blow.cs"
