title: Tleilaxu Ghola revives up to five forces or one dead leader, free and at any time
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [tleilaxu-ghola], harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 9, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: collection
branches:
  five forces:
    - atreides tleilaxu-ghola: {forces: 6}
      refused: card.tleilaxu-ghola
    - atreides tleilaxu-ghola: {forces: 5}
    - expect:
        atreides: {tanks: 4, reserves: 15, spice: 10, hand: [], dead-leaders: [thufir-hawat], discards.treachery: tleilaxu-ghola}
  fewer:
    - atreides tleilaxu-ghola: {forces: 1}
    - expect:
        atreides: {tanks: 8, reserves: 11, hand: []}
  a leader while four others live:
    - atreides tleilaxu-ghola: {leader: duncan-idaho}
      refused: card.tleilaxu-ghola
    - atreides tleilaxu-ghola: {leader: thufir-hawat}
    - expect:
        atreides: {dead-leaders: [], tanks: 9, spice: 10, hand: []}
