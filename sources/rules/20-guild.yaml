# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Spacing Guild

rules:
  - id: guild.start
    says: >-
      The Guild begins with 5 spice, 5 forces in Tuek's Sietch and 15 in off-planet reserves. Free
      revival is 1.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: guild.leaders
    says: >-
      The leaders are Staban Tuek 5, Master Bewt 3, Esmar Tuek 3, Soo-Soo Sook 2 and Guild Rep. 1.
    applies: both
    sources:
      - {doc: components, via: "ronaldossendrijver/treachery.online:Shared/LeaderManager.cs"}

  - id: guild.shipment-payments
    says: >-
      What other factions pay to ship from off-planet goes to the Guild. The Guild's own shipments are
      paid to the bank.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
    open: [ally-cross-shipment-payee]

  - id: guild.half-price
    says: >-
      The Guild pays half the normal cost of a shipment, with the total rounded up.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: faq-2020, page: 5, evidence: reported, via: "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"}
      - {doc: revised-2.3, page: 35, section: "Spacing Guild C", evidence: reported, via: "Quintine/Dune:docs/RICHESE_ALLIED_SHIPMENT_AUDIT.md"}
      - {doc: community, via: "Quintine/Dune:docs/HOMEWORLD_INVASION_RULES.md"}

  - id: guild.cross-ship
    says: >-
      As its one shipment the Guild may carry any number of its forces from one territory to any
      other, at its rate for the destination. Neither end may be in the storm and the stronghold limit
      applies.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: guild.ship-to-reserves
    says: >-
      As its one shipment the Guild may instead return any number of its forces from one territory to
      reserves, paying 1 spice for every two, rounded up.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: guild.special-victory
    says: >-
      If the last turn ends with no other winner, the Guild wins.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [special-victory-order]

  - id: guild.ally.victory
    says: >-
      The Guild's ally shares the special victory.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: guild.ally.shipping
    says: >-
      The ally may ship from reserves or cross-ship, both at the Guild's half price, but may not ship
      back to reserves.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: faq-2020, page: 9, evidence: reported, via: "Quintine/Dune:docs/NEXUS_GUILD_SECRET_ALLY_RULES.md"}

  - id: guild.ally.fremen-reserves
    says: >-
      Fremen allied to the Guild may pay to cross-ship from their reserves to any territory, as if the
      reserves were a territory.
    applies: both
    sources:
      - {doc: faq-2020, page: 5, evidence: reported, via: "Quintine/Dune:docs/NEXUS_GUILD_SECRET_ALLY_RULES.md"}

  - id: guild.any-order
    says: >-
      The Guild may take its whole shipment and move first, last or between any two other factions'
      turns, without saying in advance when. The others keep storm order.
    applies: advanced
    sources:
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: rulebook, page: 19, section: "Spacing Guild", evidence: reported, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_SOURCE_UPDATE.md"}
      - {doc: rulebook, page: 20, section: "Spacing Guild", evidence: reported, disputed: true, via: "Quintine/Dune:docs/JUICE_OF_SAPHO_ENGINE_AUDIT.md"}

  - id: guild.special-karama
    says: >-
      The Guild's special Karama stops one off-planet shipment by any one player. By our reading, it is used
      against another faction, never against the Guild's own shipment.
    applies: advanced
    sources:
      - {doc: rulebook, page: 14, evidence: reported, via: "Quintine/Dune:docs/HOMEWORLD_TRANSPORT_SOURCE_UPDATE.md"}
      - {doc: revised-2.3, page: 35, section: "Spacing Guild", evidence: reported, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
    open: [guild-stop-settlement]

questions:
  - id: ally-cross-shipment-payee
    question: >-
      Who is paid when the Guild's ally cross-ships?
    options:
      - name: to-guild
        says: >-
          The Guild.
        used_by: ["treachery.online"]
        shown_by: 20-guild/payee-is-in-doubt-only-between-the-guild-and-its-ally.yaml
      - name: to-bank
        says: >-
          The bank, since nothing came from off-planet; so too when allied Fremen pay to ship from their reserves.
        used_by: []
        shown_by: 20-guild/ruling-to-bank-pays-the-guild-nothing-for-its-allys-cross-shipment.yaml
    default: {basic: to-guild, advanced: to-guild}
    why: >-
      The Guild's income is worded for shipments from off-planet, but the FAQ (p. 2) sends allies'
      shipment payments to the Guild in general.
    clauses: [guild.shipment-payments]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/Shipment.cs"

  - id: guild-stop-settlement
    question: >-
      What does a shipment stopped by the Guild special Karama cost the shipper?
    options:
      - name: nothing-paid-shipment-lost
        says: >-
          No spice, and its forces stay where they were. It cannot ship again this turn, but may move.
        used_by: ["Quintine/Dune"]
        shown_by: 20-guild/special-karama-stops-one-shipment.yaml
      - name: spice-forfeited
        says: >-
          The fare as declared, with any ally's part, paid at once to whoever would have had it; a Karama may still
          send the Guild's fare to the bank. The forces stay in reserve, and the shipper cannot ship again this turn
          but may move.
        used_by: []
        shown_by: 20-guild/ruling-spice-forfeited-charges-for-a-stopped-shipment.yaml
    default: {basic: null, advanced: nothing-paid-shipment-lost}
    why: >-
      The power (rulebook p. 14) says only that the shipment is stopped; a retry would make it
      pointless.
    clauses: [guild.special-karama]
