title: Tleilaxu Ghola revives a leader that lies face down after its execution
cites:
  - card.tleilaxu-ghola: revised-2.3 p37
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  deal:
    hands: {atreides: [tleilaxu-ghola]}
    blind: [thufir-hawat]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 4, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen capture
  - harkonnen captive: kill
  - atreides tleilaxu-ghola: {leader: thufir-hawat}
  - expect:
      atreides: {dead-leaders: [], spice: 10}
