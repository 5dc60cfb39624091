title: The Guild wins with any ally, over an alliance that is one stronghold short
cites:
  - guild.special-victory: rulebook p19
  - guild.ally.victory: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11, harkonnen: 14, fremen: 17}
  turns: 2
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  over three allied strongholds:
    - atreides ally: harkonnen
    - harkonnen ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: guild}
  with an ally that holds two:
    - guild ally: atreides
    - atreides ally: guild
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild, atreides], victory: guild}
  with the Fremen:
    - guild ally: fremen
    - fremen ally: guild
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild, fremen], victory: guild}
