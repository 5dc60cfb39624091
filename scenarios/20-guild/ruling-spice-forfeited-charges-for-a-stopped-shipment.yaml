title: Under spice-forfeited a stopped shipment is paid for as declared and is lost for the turn, while the move remains
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14}
  rulings: {guild-stop-settlement: spice-forfeited}
  deal:
    hands: {guild: [karama], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  the Guild is paid:
    - atreides ship: {forces: 3, to: carthag}
    - guild special-karama: {stop: atreides}
    - expect:
        public: {board.carthag.atreides: 0}
        atreides: {spice: 7, reserves: 10}
        guild: {spice: 8}
    - atreides ship: {forces: 1, to: polar-sink}
      refused: [guild.special-karama, shipment.one]
    - atreides move: {forces: 2, from: arrakeen, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.atreides: 2}
  a Karama sends the fare to the bank:
    - atreides ship: {forces: 3, to: carthag}
    - guild special-karama: {stop: atreides}
    - emperor karama: {cancel: shipment-payment}
    - expect:
        atreides: {spice: 7, reserves: 10}
        guild: {spice: 5}
  a Karama shipment costs half, paid to the bank:
    - emperor karama: {ship: atreides}
    - atreides ship: {forces: 3, to: carthag}
    - guild special-karama: {stop: atreides}
    - expect:
        atreides: {spice: 8, reserves: 10}
        guild: {spice: 5}
