title: The new forces may come from reserves into the Hidden Mobile Stronghold, and may be drawn out of it again
cites:
  - face-dancers.not-a-shipment
  - face-dancers.replace
  - face-dancers.forces-go-home
start:
  game: [basic, advanced]
  factions: {emperor: 8, ixians: 11, atreides: 14, tleilaxu: 17}
  deal:
    face-dancers: [ctair-pilru, thufir-hawat, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: hidden-mobile-stronghold}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
  - emperor plan: {leader: bashar}
  - ixians plan: {leader: ctair-pilru}
  - tleilaxu face-dance: {forces: 6}
  - expect:
      ixians: {reserves: {regular: 12, elite: 7}, board.hidden-mobile-stronghold: {ixians: 0, tleilaxu: 6}}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: cammar-pilru}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance: {from: {hidden-mobile-stronghold: 4}}
  - expect:
      public: {board: {hidden-mobile-stronghold.tleilaxu: 2, arrakeen.tleilaxu: 4}}
