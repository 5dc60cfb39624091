title: The Fremen revive one Fedaykin free on each turn, and none is saved up
cites:
  - revival.starred-limit: faq-2020 p2
  - revival.starred-cost: rulebook p19
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: jamis}
  - emperor plan: {leader: hasimir-fenring}
  - until: {turn: 2, phase: revival, faction: fremen}
branches:
  one a turn:
    - fremen revive: {forces: {regular: 2, elite: 1}}
    - until: {turn: 3, phase: revival, faction: fremen}
    - fremen revive: {forces: {elite: 1}}
    - expect:
        fremen: {tanks: {regular: 5, elite: 1}, spice: 3}
  not two after a turn of none:
    - until: {turn: 3, phase: revival, faction: fremen}
    - fremen revive: {forces: {elite: 2}}
      refused: revival.starred-limit
  not as a fourth force:
    - fremen revive: {forces: 3}
    - fremen revive: {forces: {elite: 1}}
      refused: revival.force-limit
