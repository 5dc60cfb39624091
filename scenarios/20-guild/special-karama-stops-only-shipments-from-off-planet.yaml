title: The Guild cannot stop Fremen reserves or a cross-shipment
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, atreides: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - guild special-karama: {stop: fremen}
    refused: guild.special-karama
  - until: {phase: shipment, faction: atreides}
branches:
  a cross-shipment:
    - atreides ship: {forces: 2, from: arrakeen, to: carthag}
    - guild special-karama: {stop: atreides}
      refused: guild.special-karama
  its own ally from reserves:
    - atreides ship: {forces: 2, to: carthag}
    - guild special-karama: {stop: atreides}
    - expect:
        public: {board.carthag.atreides: 0, board.the-great-flat.fremen: 3}
