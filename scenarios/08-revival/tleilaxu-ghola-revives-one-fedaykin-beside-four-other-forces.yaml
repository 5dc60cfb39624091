title: Tleilaxu Ghola revives one Fedaykin beside four other forces, and no second one
cites:
  - revival.starred-limit: faq-2020 p2
  - revival.starred-cost: rulebook p19
  - card.tleilaxu-ghola: revised-2.3 p37
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {fremen: [tleilaxu-ghola]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: jamis}
  - emperor plan: {leader: hasimir-fenring}
  - until: collection
  - fremen tleilaxu-ghola: {forces: {elite: 2}}
    refused: revival.starred-limit
  - fremen tleilaxu-ghola: {forces: {regular: 4, elite: 1}}
  - expect:
      fremen: {tanks: {regular: 3, elite: 2}}
  - until: {turn: 2, phase: revival, faction: fremen}
  - fremen revive: {forces: {elite: 1}}
  - expect:
      fremen: {tanks: {regular: 3, elite: 1}}
