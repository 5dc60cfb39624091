title: Cancelled transport leaves the Guild its move and its ally's cross-shipment, and returns next turn (Basic)
cites:
  - karama.cancel.special-shipment: faq-2020 p7
start:
  game: basic
  factions: {guild: 8, atreides: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: atreides
  - atreides ally: guild
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 4, from: tueks-sietch, to: habbanya-sietch}
  - emperor karama: {cancel: special-shipment}
branches:
  the move:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@6}
    - expect:
        public: {board.pasty-mesa.guild: 5}
  the ally:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, from: arrakeen, to: habbanya-sietch}
    - expect:
        public: {board.habbanya-sietch.atreides: 4}
  the next turn:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@6}
    - until: {turn: 3, phase: shipment, faction: guild}
    - guild ship: {forces: 4, from: pasty-mesa@6, to: reserves}
    - expect:
        guild: {reserves: 19}
