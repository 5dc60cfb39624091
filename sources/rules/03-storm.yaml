# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Storm

rules:
  - id: storm.first-dialers
    says: >-
      On turn 1 the storm is dialed by two factions: the one seated closest to the Storm Start sector
      on each side of it.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "First Storm", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: storm.first-dial
    says: >-
      Each turn-1 dialer privately picks a whole number from 0 to 20. Both are shown together and the
      storm is set that many sectors in total counterclockwise from Storm Start, wrapping round the 18
      sectors.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "First Storm", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 4, evidence: inferred, via: "Quintine/Dune:docs/BASE_ADVANCED_READINESS_20260907.md"}
    open: [first-storm-damage]

  - id: storm.later-dial
    says: >-
      From turn 2, each of two dialers privately picks 1, 2 or 3; the picks are shown together and the
      storm advances by their sum.
    applies: basic
    sources:
      - {doc: rulebook, page: 7, section: "Storm Movement", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: storm.later-dialers
    says: >-
      The dialers are whichever two factions most recently used the battle wheels: the two sides of
      the latest battle or, if none has been fought since, the previous storm's dialers.
    applies: basic
    sources:
      - {doc: rulebook, page: 7, section: "Storm Movement", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: storm.deck
    says: >-
      From turn 2, a random storm card sets the distance, whether or not the Fremen are in the game.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 4, section: "Storm Movement", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [storm-deck-without-fremen]

  - id: storm.deck-replacement
    says: >-
      The card just used is shuffled back before the next is drawn face down, so each of 1 to 6 is
      equally likely every turn.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 4, section: "Storm Movement", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: storm.direction
    says: >-
      The storm covers one whole sector at a time and only ever travels counterclockwise.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "Storm Movement", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: storm.card-window
    says: >-
      From turn 2, there is a chance to play Weather Control and Family Atomics after the distance is
      known and before the storm travels.
    applies: both
    sources:
      - {doc: components, via: "caelanot/dune-rules:src/lib/assets/rules/gf9/treachery_cards/base_game.yml"}
      - {doc: revised-2.3, page: 37, section: "Treachery Card Errata", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [weather-control-timing]

  - id: storm.kills-forces
    says: >-
      All forces in the sand parts of each sector the storm enters, including the one where it halts,
      go to the tanks.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "Damage", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: storm.start-sector
    says: >-
      The sector the storm is leaving takes no damage from that move.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "Damage", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "LironCareto/DuneDynamicRulebook:index.html"}
    open: [storm-start-sector]

  - id: storm.shelter
    says: >-
      Forces on rock, in a stronghold or in the Polar Sink are unharmed by the storm, as are forces in
      the Imperial Basin while the Shield Wall stands.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "Damage", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: storm.removes-spice
    says: >-
      Spice lying in any sector the storm enters returns to the bank.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "Damage", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: storm.obstruction
    says: >-
      No force can enter, leave or cross the part of any territory that lies in the storm's sector,
      even a sheltered one.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "Obstruction", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: storm.polar-sink
    says: >-
      The Polar Sink belongs to no storm sector and is never blocked.
    applies: both
    sources:
      - {doc: rulebook, page_range: [9, 10], section: "Force Movement", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: storm.first-player
    says: >-
      Once the storm has moved, the first player for the turn is the faction whose circle it would
      reach next going counterclockwise.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "First Player", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [storm-on-player-circle]

  - id: storm.order
    says: >-
      Storm order starts with the first player and continues counterclockwise, each player followed by
      the one on their right; empty circles are skipped.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "First Player", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

questions:
  - id: first-storm-damage
    question: >-
      Does the first storm harm forces in the sectors it counts through? Only an Advanced Bene
      Gesserit starting force can be on sand then.
    options:
      - name: landing-only
        says: >-
          No; only the sector where the first storm ends is hit.
        used_by: ["treachery.online"]
        shown_by: 03-storm/first-storm-harms-only-where-it-lands.yaml
      - name: whole-path
        says: >-
          Yes; every sector counted is hit, as in a later storm. The count begins with the sector after Storm Start.
          With dials of 0 the storm hits Storm Start itself.
        used_by: ["dunezone"]
        shown_by: 03-storm/ruling-whole-path-harms-every-sector-counted.yaml
    default: {basic: landing-only, advanced: landing-only}
    why: >-
      The rulebook speaks of placing the first storm at a random spot, and a total of up to 40 could
      sweep the map twice.
    clauses: [storm.first-dial]

  - id: storm-deck-without-fremen
    question: >-
      How far does the storm move from turn 2 when there are no Advanced Fremen?
    options:
      - name: dials
        says: >-
          Two players dial 1 to 3; the storm deck is a Fremen advantage only (rulebook pp. 7, 16).
        used_by: ["rulebook", "treachery.online", "dunezone", "landsraad"]
        shown_by: 03-storm/ruling-dials-without-fremen.yaml
      - name: always-deck
        says: >-
          As far as the storm card says; the storm deck is used in every Advanced game.
        used_by: ["revised", "Quintine/Dune"]
        shown_by: 03-storm/storm-card-moves-the-storm-without-fremen.yaml
    default: {basic: dials, advanced: always-deck}
    why: >-
      The revised rulebook marks its version as a deliberate convenience (p. 4).
    clauses: [storm.deck]
    via:
      - "ralf-boltshauser/dune-bench:numbered_rules/1.md"
      - "ralf-boltshauser/dune-bench:numbered_rules/2.md"

  - id: storm-start-sector
    question: >-
      Is the sector where the storm already stands damaged again, on leaving or on a move of 0?
    options:
      - name: entered-only
        says: >-
          Only newly entered sectors are damaged; a move of 0 damages nothing.
        used_by: ["rulebook", "revised"]
        shown_by: 03-storm/fremen-left-in-the-storm-are-not-hit-again.yaml
      - name: zero-move-hits
        says: >-
          The sector that the storm leaves is not damaged, but a move of 0 damages the sector where it stands.
        used_by: ["treachery.online"]
        shown_by: 03-storm/ruling-zero-move-hits-harms-only-when-the-storm-stands-still.yaml
      - name: start-included
        says: >-
          From turn 2 the starting sector is damaged on every move, even a move of 0.
        used_by: []
        shown_by: 03-storm/ruling-start-included-harms-the-sector-that-the-storm-leaves.yaml
    default: {basic: entered-only, advanced: entered-only}
    why: >-
      The rulebook damages what the storm passes or stops on, and the published answers exempt the
      starting sector. A move of 0 is not addressed.
    clauses: [storm.start-sector, card.weather-control]
    via:
      - "ralf-boltshauser/dune-bench:numbered_rules/1.md"
      - "ralf-boltshauser/dune-bench:numbered_rules/2.md"

  - id: storm-on-player-circle
    question: >-
      Who is first player when the storm stops in the very sector of a player's circle?
    options:
      - name: counts-as-passed
        says: >-
          The player whose circle is under the storm goes last; the next circle is first player.
        used_by: ["treachery.online"]
        shown_by: 03-storm/first-player-is-the-next-circle-ahead.yaml
      - name: counts-as-first
        says: >-
          The player whose circle is under the storm is first player.
        used_by: []
        shown_by: 03-storm/ruling-counts-as-first-starts-with-the-circle-under-the-storm.yaml
    default: {basic: counts-as-passed, advanced: counts-as-passed}
    why: >-
      The first player is the one the storm will approach next, and it has already reached this one. No printed rule
      is known to settle it.
    clauses: [storm.first-player]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Model/PlayerSequence.cs"
      - "ronaldossendrijver/treachery.online:Client/MapComponents/MapComponent.razor"

  - id: weather-control-timing
    question: >-
      May Weather Control wait until the normal storm distance is known?
    options:
      - name: after-distance-known
        says: >-
          Weather Control may wait until the dials or the storm card are shown, up to the moment the storm moves.
        used_by: ["treachery.online", "dunezone", "landsraad", "revised"]
        shown_by: 03-storm/storm-cards-come-between-the-distance-and-the-move-basic.yaml
      - name: before-distance-known
        says: >-
          No; Weather Control must come before the storm is dialed or its card is shown. If it is played, nobody
          dials and the storm card goes back unseen. Family Atomics still comes once the distance is known.
        used_by: []
        shown_by: 03-storm/ruling-before-distance-known-puts-weather-control-before-the-dials.yaml
    default: {basic: after-distance-known, advanced: after-distance-known}
    why: >-
      The card only requires that the storm has not yet moved.
    clauses: [storm.card-window, card.weather-control]
    via:
      - "ralf-boltshauser/dune-bench:numbered_rules/3.md"
      - "LironCareto/DuneDynamicRulebook:index.html"
