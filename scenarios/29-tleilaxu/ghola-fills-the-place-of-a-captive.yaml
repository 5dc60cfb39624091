title: A Tleilaxu leader that the Harkonnen hold captive leaves room for a ghola
cites:
  - tleilaxu.gholas.revive
start:
  game: advanced
  factions: {tleilaxu: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [crysknife]}
    blind: [wykk]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}  # 5 - 1 = 4 spice
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: carthag, against: harkonnen}
  - tleilaxu plan: {leader: blin}
  - harkonnen plan: {leader: feyd-rautha}
branches:
  one is captured:
    - harkonnen capture
    - harkonnen captive: keep
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 2, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: bashar}
    - expect:
        tleilaxu: {spice: 3, gholas: [bashar], leaders: [zoal, hidar-fen-ajidica, master-zaaf, blin], dead-leaders: []}
  all five are to hand:
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 2, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: bashar}
      refused: tleilaxu.gholas.revive
