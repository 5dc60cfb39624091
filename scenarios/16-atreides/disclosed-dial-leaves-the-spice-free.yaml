title: A disclosed dial leaves the spice behind it free and secret
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides prescience: dial
  - harkonnen disclose: 2.5
  - harkonnen plan: {leader: feyd-rautha, dial: 2}
    refused: [atreides.prescience, battle.unfixed-elements]
branches:
  no spice:
    - harkonnen plan: {leader: feyd-rautha, dial: 2.5}
    - expect:
        atreides: {battle.plans.harkonnen: {dial: 2.5, spice: hidden}}
  two spice:
    - harkonnen plan: {leader: feyd-rautha, dial: 2.5, spice: 2}
    - expect:
        atreides: {battle.plans.harkonnen: {dial: 2.5, spice: hidden}}
