title: Tleilaxu Ghola revives five more after a full revival, and not forces and a leader together
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
  - revival.force-limit: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [tleilaxu-ghola], atreides: [chaumas]}
    spice: [red-chasm]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 6  # the Emperor has 16, and ships for 10
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 10, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: chaumas}
  - until: {turn: 2, phase: revival, faction: emperor}
branches:
  after the revival:
    - emperor revive: {forces: 3}
    - emperor tleilaxu-ghola: {forces: 5}
    - expect:
        emperor: {tanks: 2, spice: 2}
  before the revival:
    - emperor tleilaxu-ghola: {forces: 4}
    - emperor revive: {forces: 3}
    - expect:
        emperor: {tanks: 3, spice: 2}
    - emperor revive: {forces: 1}
      refused: revival.force-limit
  forces and a leader:
    - emperor tleilaxu-ghola: {forces: 1, leader: hasimir-fenring}
      refused: card.tleilaxu-ghola
