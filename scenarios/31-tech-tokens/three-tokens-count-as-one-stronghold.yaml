title: All three tokens count as one stronghold, so their holder wins with two more and not with one
cites:
  - tech-tokens.stronghold
  - victory.solo: rulebook p11
from: ../openings/emperor-holds-all-three-tech-tokens.yaml
steps:
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
branches:
  one more:
    - until: {turn: 3, phase: storm}
    - expect:
        public: {winners: []}
  two more:
    - emperor move: {forces: 1, from: pasty-mesa@6, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {turn: 2, winners: [emperor], victory: strongholds}
  two more, with a token lost before the Mentat Pause:
    - emperor move: {forces: 1, from: pasty-mesa@6, to: tueks-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: battle
    - emperor fight: {in: habbanya-sietch, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {winners: [], tech-tokens: [heighliners, spice-production]}
