title: The Lasgun kills a leader with a Snooper or with nothing, and can be kept
cites:
  - card.lasgun
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [lasgun], harkonnen: [snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: lasgun}
branches:
  a Snooper:
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        atreides: {battle.winner: atreides, spice: 16, tanks: 0, hand: [lasgun], factions.harkonnen.dead-leaders: [feyd-rautha]}
  no defense:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        atreides: {battle.winner: atreides, dead-leaders: [], factions.harkonnen.dead-leaders: [feyd-rautha]}
