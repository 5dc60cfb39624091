title: A faction whose three strongholds are beaten by four has not won, so a prediction of it fails
cites:
  - tech-tokens.most-strongholds
start:
  game: advanced
  factions: {emperor: 5, fremen: 8, atreides: 11, ixians: 14, bene-gesserit: 17}
  modules: [tech-tokens]
steps:
  - bene-gesserit predict: {faction: atreides, turn: 1}
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: plastic-basin@14
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: habbanya-sietch}
  - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: habbanya-sietch, against: ixians}
  - emperor plan: {leader: bashar}
  - ixians plan: {leader: ctair-pilru}
  - fremen fight: {in: sietch-tabr, against: ixians}
  - fremen plan: {leader: jamis}
  - ixians plan: {leader: tessia-vernius}
  - until: game-over
  - expect:
      public: {winners: [ixians], victory: strongholds}
