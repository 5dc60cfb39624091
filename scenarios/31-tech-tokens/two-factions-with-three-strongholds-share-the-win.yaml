title: With the Hidden Mobile Stronghold two factions can hold three strongholds each, and both win
cites:
  - victory.simultaneous: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11, emperor: 14}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: plastic-basin@14
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: habbanya-sietch}
  - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
branches:
  three each:
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {turn: 1, winners: [ixians, atreides], victory: strongholds}
  three and two:
    - until: game-over
    - expect:
        public: {turn: 1, winners: [ixians], victory: strongholds}
