title: Under a raised limit the Fremen still revive one Fedaykin, and the Emperor one Sardaukar
cites:
  - tleilaxu.limit.starred: faq-2020 p2
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, tleilaxu: 14}
steps:
  - until: {prompt: place}
  - fremen place: {sietch-tabr: {regular: 3, elite: 2}, false-wall-west@17: 5}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 2, elite: 2}, to: sietch-tabr}  # 10 - 4 = 6 spice
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: stilgar, dial: 7}  # all five are lost
  - emperor plan: {leader: bashar}
  - until: {turn: 2, phase: revival, faction: fremen}
  - tleilaxu raise-limit: fremen
  - tleilaxu raise-limit: emperor
branches:
  Fedaykin:
    - fremen revive: {forces: {regular: 2, elite: 2}}
      refused: tleilaxu.limit.starred
    - fremen revive: {forces: {regular: 3, elite: 1}}
    - expect: {fremen: {spice: 1, tanks: {elite: 1}}}
  Sardaukar:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: {regular: 2, elite: 1}}
    - emperor revive: {forces: {elite: 1}}
      refused: tleilaxu.limit.starred
    - expect: {emperor: {spice: 2, tanks: {elite: 1}}}
