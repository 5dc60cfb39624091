title: The new forces come free from reserves, from any places on the board or from both, up to the number that went home
cites:
  - face-dancers.replace
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [hasimir-fenring, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 5, to: habbanya-sietch}
  - tleilaxu move: {forces: 2, from: habbanya-sietch, to: habbanya-ridge-flat@17}  # they have no spice left
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: duncan-idaho}
branches:
  from reserves:
    - tleilaxu face-dance: {forces: 4}
    - expect:
        tleilaxu: {spice: 0, reserves: 11, board: {arrakeen.tleilaxu: 4, habbanya-sietch.tleilaxu: 3}}
  from two far territories:
    - tleilaxu face-dance: {from: {habbanya-sietch: 2, habbanya-ridge-flat@17: 2}}
    - expect:
        tleilaxu: {reserves: 15, board: {arrakeen.tleilaxu: 4, habbanya-sietch.tleilaxu: 1, habbanya-ridge-flat.tleilaxu: 0}}
  from both:
    - tleilaxu face-dance: {forces: 1, from: {habbanya-sietch: 3}}
    - expect:
        tleilaxu: {reserves: 14, board: {arrakeen.tleilaxu: 4, habbanya-sietch.tleilaxu: 0}}
  one too many in all:
    - tleilaxu face-dance: {forces: 2, from: {habbanya-sietch: 3}}
      refused: face-dancers.replace
  one too many from the board:
    - tleilaxu face-dance: {from: {habbanya-sietch: 3, habbanya-ridge-flat@17: 2}}
      refused: face-dancers.replace
  more than a place has:
    - tleilaxu face-dance: {from: {habbanya-sietch: 4}}
      refused: face-dancers.replace
  from a place without them:
    - tleilaxu face-dance: {from: {carthag: 1}}
      refused: face-dancers.replace
