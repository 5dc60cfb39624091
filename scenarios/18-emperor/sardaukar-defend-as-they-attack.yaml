title: Defending Sardaukar are double against others, on sand as in a stronghold, and ordinary against the Fremen
cites:
  - emperor.sardaukar: rulebook p19
  - emperor.sardaukar.against-fremen: rulebook p19
start:
  game: advanced
  factions: {fremen: 8, harkonnen: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  against the Harkonnen:
    - emperor ship: {forces: {elite: 2}, to: tsimpo@12}
    - until: {turn: 2, phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: tsimpo@11}
    - until: {prompt: fight}
    - harkonnen fight: {in: tsimpo, against: emperor}
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        public: {battle.winner: emperor}
  against the Fremen:
    - emperor ship: {forces: {elite: 2}, to: sietch-tabr}
    - until: {prompt: fight}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - emperor plan: {leader: bashar, dial: 2}
      refused: emperor.sardaukar.against-fremen
    - emperor plan: {leader: bashar, dial: 1}
