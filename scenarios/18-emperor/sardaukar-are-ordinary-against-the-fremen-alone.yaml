title: Sardaukar are ordinary against the Fremen whoever attacks, and double against the Fremen's ally
cites:
  - emperor.sardaukar: rulebook p19
  - emperor.sardaukar.against-fremen: rulebook p19
  - fremen.fedaykin: rulebook p16
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, atreides: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 7, elite: 3}}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
branches:
  against their ally:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: arrakeen}
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: emperor}  # 2 + 4 against 5
  attacking the Fremen, whose Fedaykin stay double:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: sietch-tabr}
    - until: {prompt: fight}
    - emperor fight: {in: sietch-tabr, against: fremen}
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
      refused: emperor.sardaukar.against-fremen
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - fremen plan: {leader: jamis, dial: 13}
    - expect:
        public: {battle.winner: fremen}
