title: Advisors earn nothing from a stronghold and take nothing from its occupant
cites:
  - bene-gesserit.advisors.no-control: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, bene-gesserit: 14}
  deal:
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - bene-gesserit accompany: sietch-tabr
branches:
  three strongholds of advisors win nothing:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: carthag
    - until: {turn: 2, phase: storm}
    - expect:
        public: {winners: []}
        bene-gesserit: {spice: 5}
        atreides: {spice: 11}
        emperor: {spice: 11}  # each 10 - 1 + 2
  their host still wins:
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [atreides], victory: strongholds}
