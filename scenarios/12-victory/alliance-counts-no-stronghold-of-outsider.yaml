title: An alliance counts no stronghold of an outsider, and an ally's advisors add none
cites:
  - victory.alliance: rulebook p11
  - victory.allied-three: rulebook p12
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, guild: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {tueks-sietch: 1}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {turn: 3, phase: storm}
  - expect:
      public: {winners: [], board.tueks-sietch.bene-gesserit: {advisors: 1}}
