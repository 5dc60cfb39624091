title: Ixians exchange Suboids for Cyborgs before a Face Dancer sends home whichever then stand there
cites:
  - face-dancers.win-stands
  - face-dancers.forces-go-home
  - face-dancers.replace
start:
  game: basic
  factions: {ixians: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [ctair-pilru, wykk, blin]
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 6, elite: 2}, to: arrakeen}
  - until: {phase: battle, faction: ixians}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: ctair-pilru, dial: 6}  # 2 Cyborgs and 4 Suboids, which leaves 2 Suboids
  - atreides plan: {leader: duncan-idaho}
branches:
  two cyborgs go home, and make room for two forces:
    - ixians replace-cyborgs: 2
    - tleilaxu face-dance: {forces: 3}
      refused: face-dancers.replace
    - tleilaxu face-dance: {forces: 2}
    - expect:
        ixians: {reserves: {regular: 4, elite: 4}, tanks: 6, board.arrakeen: {ixians: 0, tleilaxu: 2}}
  two suboids go home, and make room for two forces:
    - tleilaxu face-dance: {forces: 2}
    - ixians replace-cyborgs: 2
      refused: [face-dancers.win-stands, ixians.suboids.replace-cyborgs]
    - expect:
        ixians: {reserves: {regular: 6, elite: 2}, tanks: {regular: 4, elite: 2}, board.arrakeen: {ixians: 0, tleilaxu: 2}}
