title: Sardaukar alone are enough to part allies, whether they stay or are the ones joined
cites:
  - alliance.separation-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, fremen: 14}  # with the Fremen, the storm deck is used under any ruling
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: emperor}
branches:
  they come to the ally:
    - emperor ship: {forces: {elite: 2}, to: arrakeen}
    - emperor done
    - expect:
        public: {board.arrakeen: {atreides: 10, emperor: 0}, factions.emperor.tanks: {elite: 2}}
  the ally comes to them:
    - emperor ship: {forces: {elite: 2}, to: rim-wall-west}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides move: {forces: 3, from: arrakeen, to: rim-wall-west}
    - atreides done
    - expect:
        public: {board.rim-wall-west: {atreides: 0, emperor: {elite: 2}}, factions.atreides.tanks: 3}
