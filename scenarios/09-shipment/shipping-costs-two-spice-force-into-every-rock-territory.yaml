title: Shipping costs two spice a force into every rock territory
cites:
  - shipment.cost: rulebook p9
  - shipment.one: rulebook p9
  - shipment.sector: rulebook p9
  - board.territory-kinds: rulebook p4
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  False Wall East:
    - emperor ship: {forces: 2, to: false-wall-east@9}
    - expect:
        public: {board.false-wall-east@9.emperor: 2}
        emperor: {spice: 6}
  False Wall South:
    - emperor ship: {forces: 3, to: false-wall-south@5}
    - expect:
        public: {board.false-wall-south@5.emperor: 3}
        emperor: {spice: 4}
  False Wall West:
    - emperor ship: {forces: 4, to: false-wall-west@18}
    - expect:
        public: {board.false-wall-west@18.emperor: 4}
        emperor: {spice: 2}
  Pasty Mesa:
    - emperor ship: {forces: 1, to: pasty-mesa@8}
    - expect:
        public: {board.pasty-mesa@8.emperor: 1}
        emperor: {spice: 8}
  Plastic Basin:
    - emperor ship: {forces: 2, to: plastic-basin@14}
    - expect:
        public: {board.plastic-basin@14.emperor: 2}
        emperor: {spice: 6}
  Rim Wall West:
    - emperor ship: {forces: 5, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west.emperor: 5}
        emperor: {spice: 0}
  Shield Wall:
    - emperor ship: {forces: 2, to: shield-wall@9}
    - expect:
        public: {board.shield-wall@9.emperor: 2}
        emperor: {spice: 6}
