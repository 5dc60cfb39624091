# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Fremen

rules:
  - id: fremen.start
    says: >-
      The Fremen begin with 3 spice and 10 forces in reserves, which count as being on the planet. The
      other 10 are split as they like among False Wall West, False Wall South and Sietch Tabr.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: fremen.leaders
    says: >-
      Their leaders are Stilgar 7, Chani 6, Otheym 5, Shadout Mapes 3 and Jamis 2.
    applies: both
    sources:
      - {doc: components, via: "ronaldossendrijver/treachery.online:Shared/LeaderManager.cs"}

  - id: fremen.revival
    says: >-
      Their free revival is 3, which is also the limit for a turn. So they pay for forces only when free revival is
      denied them, as by CHOAM's La La La, or when the Tleilaxu raise their limit.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: fremen.shipment
    says: >-
      In place of an ordinary shipment they bring any number of reserves, free, into the Great Flat or
      one territory at most two borders from it. The storm and the stronghold limit apply to the
      landing place.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: fremen.movement
    says: >-
      On foot they move up to two territories. With ornithopters their range is three, as for anyone.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: fremen.worm-immunity
    says: >-
      A worm does not devour Fremen forces, though it still takes the spice and other factions'
      forces.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: fremen.worm-ride
    says: >-
      After the Nexus they may take some or all of their forces from the worm's territory to any one
      territory. The ride is free, does not use their move and devours nothing on arrival.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}

  - id: fremen.worm-ride.again
    says: >-
      If a further Shai-Hulud appears, Fremen forces that stayed behind in the first worm's territory
      may take a ride of their own.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "a public transcription of the printed text (repository not identified)"}
      - {doc: community, section: "2.04.08", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: fremen.worm-ride.limits
    says: >-
      A ride cannot start or end in the storm's sector, or end in a full stronghold or (outside the
      Polar Sink) with their ally.
    applies: both
    sources:
      - {doc: faq-2020, page: 5, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.04.08", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: fremen.special-victory
    says: >-
      When the last turn ends without a winner, they win provided that no other faction occupies
      Sietch Tabr or Habbanya Sietch and none of Atreides, Harkonnen or Emperor occupies Tuek's
      Sietch.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [special-victory-order]

  - id: fremen.ally.victory
    says: >-
      Their ally shares the special victory.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: fremen.ally.worm-protection
    says: >-
      Each time a worm would devour their ally's forces, the Fremen decide whether to spare them. The
      ally cannot ride.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: fremen.ally.revival
    says: >-
      They may raise their ally's free revival to 3 for the turn. The ally's own limit stays: three forces for most,
      and none for CHOAM, which may pay for more.
    applies: both
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 30, section: "Fremen", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}

  - id: fremen.storm-foresight
    says: >-
      From the end of the first storm on, they privately see the storm card that will be used next
      turn. Without the Fremen nobody sees it.
    applies: advanced
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 4, section: "Storm Movement", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: fremen.extra-worms
    says: >-
      They may put each worm drawn directly after another worm in a sand territory of their choice,
      where it devours and can be ridden like any worm.
    applies: advanced
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: reported, via: "Quintine/Dune:docs/NEXUS_FREMEN_RULES.md"}
    open: [extra-worm-scope]

  - id: fremen.storm-losses
    says: >-
      The storm kills only half of the Fremen tokens it catches, rounding the losses up.
    applies: advanced
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [fremen-storm-loss-choice]

  - id: fremen.ship-into-storm
    says: >-
      They may bring reserves into the storm's sector within their landing range, losing half of them,
      rounded up. They still cannot move or ride into, out of or through it.
    applies: advanced
    sources:
      - {doc: faq-2020, page: 5, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: fremen.fedaykin
    says: >-
      Three of their 20 forces are Fedaykin, each worth two forces when dialing and when taking
      losses. They may begin on the map or in reserves.
    applies: advanced
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "Quintine/Dune:docs/ADVANCED_SETUP_TEST_SEAM.md"}

  - id: fremen.free-support
    says: >-
      All their forces fight at full strength without any spice.
    applies: advanced
    sources:
      - {doc: rulebook, page: 16, section: "Fremen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.04.21", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: fremen.special-karama
    says: >-
      Their special Karama, played in the Spice Blow and Nexus phase, puts a worm in any sand
      territory. It devours and can be ridden as usual, and a Nexus follows when the phase closes.
    applies: advanced
    sources:
      - {doc: rulebook, page: 14, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: faq-2020, page: 3, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [fremen-karama-worm]

questions:
  - id: extra-worm-scope
    question: >-
      Which worms count as additional ones that Advanced Fremen may place?
    options:
      - name: consecutive
        says: >-
          Only a worm drawn straight after another worm on the same pile.
        used_by: ["revised", "dunezone", "landsraad", "treachery.online"]
        shown_by: 19-fremen/first-worm-of-a-pile-is-not-the-fremens.yaml
      - name: any-after-first
        says: >-
          Every worm drawn after the first one of the phase, so the Fremen may also place the first on pile B if
          pile A had one. If they do not, it strikes pile B's territory as usual.
        used_by: []
        shown_by: 19-fremen/ruling-any-after-first-gives-the-fremen-pile-bs-worm.yaml
    default: {basic: null, advanced: consecutive}
    why: >-
      The published answer requires the second worm to follow the first directly.
    clauses: [fremen.extra-worms]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Blow.cs"

  - id: fremen-karama-worm
    question: >-
      Does the Fremen special Karama worm cause a Nexus, and can it on turn 1?
    options:
      - name: nexus-after-turn-one
        says: >-
          A Nexus follows when the phase closes, and it cannot be played on turn 1.
        used_by: ["landsraad"]
        shown_by: 19-fremen/called-worm-brings-a-nexus-from-turn-two.yaml
      - name: nexus-any-turn
        says: >-
          A Nexus follows when the phase closes. No turn restriction is stated, so this holds on turn 1 too.
        used_by: ["faq", "revised"]
        shown_by: 19-fremen/ruling-nexus-any-turn-allows-an-alliance-on-turn-one.yaml
      - name: no-nexus
        says: >-
          The worm causes no Nexus, and may be called on any turn. It is ridden when the phase closes.
        used_by: ["rulebook"]
        shown_by: 19-fremen/ruling-no-nexus-leaves-the-called-worm-its-meal-and-its-ride.yaml
    default: {basic: null, advanced: nexus-after-turn-one}
    why: >-
      The FAQ (p. 3) reverses the rulebook's answer (p. 22). Turn 1 is not addressed; barring it keeps
      that turn free of alliances.
    clauses: [fremen.special-karama]

  - id: fremen-storm-loss-choice
    question: >-
      When Fremen lose half a group to the storm, how do Fedaykin count?
    options:
      - name: owner-picks-tokens
        says: >-
          Each counts as one force: half the tokens are lost, rounded up, and the Fremen choose which.
        used_by: ["treachery.online"]
        shown_by: 19-fremen/storm-takes-half-of-a-mixed-group.yaml
      - name: by-strength
        says: >-
          Each counts as two: half the strength is lost, rounded up. The Fremen choose tokens that make exactly
          that; a group of Fedaykin alone loses half its tokens, rounded up. The same holds for a landing in the
          storm.
        used_by: []
        shown_by: 19-fremen/ruling-by-strength-counts-a-fedaykin-as-two-storm-losses.yaml
    default: {basic: null, advanced: owner-picks-tokens}
    why: >-
      The advantage speaks of half the forces, and no printed rule is known to say who picks.
    clauses: [fremen.storm-losses]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/TakeLosses.cs"
