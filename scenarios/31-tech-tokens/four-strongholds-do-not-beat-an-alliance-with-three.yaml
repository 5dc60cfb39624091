title: Only an unallied faction is beaten by a higher count, so an alliance that needs three shares the win with a faction that counts four
cites:
  - victory.simultaneous: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {ixians: 5, emperor: 8, fremen: 11, atreides: 14, harkonnen: 17}
  alliances: {members: 2, strongholds: 3}
  modules: [tech-tokens]
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: plastic-basin@14
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 1, to: habbanya-sietch}
  - ixians move: {forces: {elite: 1}, from: hidden-mobile-stronghold, to: sietch-tabr}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - ixians fight: {in: habbanya-sietch, against: emperor}
  - ixians plan: {leader: ctair-pilru}
  - emperor plan: {leader: bashar}
  - ixians fight: {in: sietch-tabr, against: fremen}
  - ixians plan: {leader: tessia-vernius}
  - fremen plan: {leader: jamis}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [ixians, atreides, harkonnen], victory: strongholds}
