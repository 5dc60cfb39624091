# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Shipment and Movement

rules:
  - id: shipment.turn-order
    says: >-
      In storm order, each faction takes its shipment and then its movement before the next faction
      starts. Either may be skipped, but shipping cannot follow moving.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Shipment and Movement", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: shipment.one
    says: >-
      A faction ships once per turn, sending any positive number of its reserves to a single territory
      anywhere on the map.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Shipment of Reserves", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: shipment.cost
    says: >-
      Shipping costs 1 spice per token into a stronghold and 2 per token anywhere else, including the
      Polar Sink.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Payment", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 8, section: "Payment", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: shipment.payee
    says: >-
      The cost is paid in full when shipping, to the bank unless the Guild collects it.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Payment", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 8, section: "Payment", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: shipment.sector
    says: >-
      The shipper names the one sector of the territory in which the forces land.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Sectors", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: shipment.not-into-storm
    says: >-
      The landing sector cannot be the storm's.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Exceptions", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: shipment.stronghold-limit
    says: >-
      Shipping into a stronghold is forbidden while two other factions occupy it, even if one of them
      is the shipper's ally.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Exceptions", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}

  - id: shipment.one-way
    says: >-
      An ordinary shipment cannot lift forces off the map, either to reserves or to another territory.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Exceptions", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: shipment.then-move
    says: >-
      Forces that have just landed may take part in that turn's move.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Shipment and Movement", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: movement.one-group
    says: >-
      A faction moves once per turn, at no cost: any number of its forces from one territory travel
      together to one destination.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Force Movement", evidence: inferred, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: movement.on-foot
    says: >-
      Without ornithopters the destination must border the starting territory.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "One Adjacent Territory", evidence: inferred, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: movement.ornithopters
    says: >-
      A faction that occupies Arrakeen or Carthag as a move begins may take that move across up to
      three territory borders. The group can start anywhere, and may be the garrison itself.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Ornithopters", evidence: reported, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: movement.ornithopters-on-arrival
    says: >-
      Shipping into Arrakeen or Carthag gives ornithopters for the move that follows in the same turn.
    applies: both
    sources:
      - {doc: faq-2020, page: 9, evidence: reported, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: movement.ornithopters-shared-city
    says: >-
      Ornithopters need only presence in the city; an enemy there as well does not remove them.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Ornithopters", evidence: inferred, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: movement.ornithopters-under-storm
    says: >-
      A city under the storm still supplies ornithopters to groups elsewhere.
    applies: both
    sources:
      - {doc: rulebook, page_range: [22, 23], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "LironCareto/DuneDynamicRulebook:index.html"}

  - id: movement.sectors-free
    says: >-
      Range is counted in territory borders; crossing sector lines uses none of it.
    applies: both
    sources:
      - {doc: rulebook, page_range: [9, 10], section: "Sectors", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: movement.end-sector
    says: >-
      The mover names the sector of the destination in which the group stops.
    applies: both
    sources:
      - {doc: rulebook, page_range: [9, 10], section: "Force Movement", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: movement.within-territory
    says: >-
      Shifting forces to another sector of the territory they are in is allowed, and uses up the
      faction's move.
    applies: both
    sources:
      - {doc: faq-2020, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "1.06.08", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: movement.gather-sectors
    says: >-
      One group may draw forces from several sectors of its starting territory, provided each has a
      storm-free route.
    applies: both
    sources:
      - {doc: rulebook, page_range: [22, 23], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "LironCareto/DuneDynamicRulebook:index.html"}

  - id: movement.storm
    says: >-
      The whole route must avoid the storm's sector. A territory partly under the storm can be
      entered, left or crossed by its clear sectors.
    applies: both
    sources:
      - {doc: rulebook, page_range: [9, 10], section: "Storm", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: rulebook, page: 7, section: "Obstruction", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: movement.through-enemies
    says: >-
      Other factions' forces do not stop a group from entering, leaving or crossing a territory, apart
      from the stronghold limit.
    applies: both
    sources:
      - {doc: rulebook, page: 9, section: "Force Movement", evidence: inferred, via: "Quintine/Dune:docs/FREMEN_MOVEMENT_KARAMA_RULES.md"}

  - id: movement.stronghold-limit
    says: >-
      A group can neither enter nor cross a stronghold that two other factions occupy.
    applies: both
    sources:
      - {doc: rulebook, page_range: [9, 10], section: "Stronghold Blocking", via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: faq-2020, page: 2, evidence: reported, via: "Quintine/Dune:docs/ALLIED_TRANSIT_RULES.md"}
