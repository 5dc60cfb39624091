title: Amal takes a faction's only spice, and may be played by a faction that has none
cites:
  - amal.effect
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, tleilaxu: 14}
  deal:
    hands: {atreides: [amal]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: arrakeen}
  - atreides done
  - harkonnen ship: {forces: 9, to: carthag}
  - until: battle
  - atreides amal
  - expect:
      atreides: {spice: 0}
      harkonnen: {spice: 0}
      tleilaxu: {spice: 2}
