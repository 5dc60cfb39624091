title: Allies count their strongholds together when the most strongholds decide (Advanced)
notes: Rests on the option allies-share of the open question default-victory-allies.
cites:
  - victory.default-most-strongholds: rulebook p23
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  turns: 2
  deal:
    spice: [broken-land, cielago-north, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
branches:
  one and none against one:
    - until: game-over
    - expect:
        public: {winners: [atreides, emperor, harkonnen], victory: default}
  one and one against one:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [atreides, emperor], victory: default}
