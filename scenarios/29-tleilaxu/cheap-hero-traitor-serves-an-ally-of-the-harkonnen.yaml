title: The Harkonnen may call the Cheap Hero traitor card for their ally, who is paid nothing for the hero
cites:
  - cheap-hero-traitor.call
  - harkonnen.ally.traitor: rulebook p17
start:
  game: basic
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {atreides: [cheap-hero]}
    traitors: {harkonnen: [cheap-hero]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: cheap-hero, dial: 5}
  - harkonnen call-traitor
  - expect:
      emperor: {spice: 9, battle.winner: emperor, board.arrakeen: {emperor: 1, atreides: 0}}
      harkonnen: {spice: 10}
