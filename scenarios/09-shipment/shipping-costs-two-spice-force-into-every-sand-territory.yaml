title: Shipping costs two spice a force into every sand territory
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
  Arsunt:
    - emperor ship: {forces: 2, to: arsunt@12}
    - expect:
        public: {board.arsunt@12.emperor: 2}
        emperor: {spice: 6}
  Basin:
    - emperor ship: {forces: 3, to: basin}
    - expect:
        public: {board.basin.emperor: 3}
        emperor: {spice: 4}
  Bight of the Cliff:
    - emperor ship: {forces: 4, to: bight-of-the-cliff@15}
    - expect:
        public: {board.bight-of-the-cliff@15.emperor: 4}
        emperor: {spice: 2}
  Broken Land:
    - emperor ship: {forces: 5, to: broken-land@12}
    - expect:
        public: {board.broken-land@12.emperor: 5}
        emperor: {spice: 0}
  Cielago Depression:
    - emperor ship: {forces: 2, to: cielago-depression@3}
    - expect:
        public: {board.cielago-depression@3.emperor: 2}
        emperor: {spice: 6}
  Cielago East:
    - emperor ship: {forces: 3, to: cielago-east@4}
    - expect:
        public: {board.cielago-east@4.emperor: 3}
        emperor: {spice: 4}
  Cielago North:
    - emperor ship: {forces: 4, to: cielago-north@3}
    - expect:
        public: {board.cielago-north@3.emperor: 4}
        emperor: {spice: 2}
  Cielago South:
    - emperor ship: {forces: 5, to: cielago-south@3}
    - expect:
        public: {board.cielago-south@3.emperor: 5}
        emperor: {spice: 0}
  Cielago West:
    - emperor ship: {forces: 1, to: cielago-west@18}
    - expect:
        public: {board.cielago-west@18.emperor: 1}
        emperor: {spice: 8}
  Funeral Plain:
    - emperor ship: {forces: 5, to: funeral-plain}
    - expect:
        public: {board.funeral-plain.emperor: 5}
        emperor: {spice: 0}
  Gara Kulon:
    - emperor ship: {forces: 1, to: gara-kulon}
    - expect:
        public: {board.gara-kulon.emperor: 1}
        emperor: {spice: 8}
  Habbanya Erg:
    - emperor ship: {forces: 2, to: habbanya-erg@17}
    - expect:
        public: {board.habbanya-erg@17.emperor: 2}
        emperor: {spice: 6}
  Habbanya Ridge Flat:
    - emperor ship: {forces: 3, to: habbanya-ridge-flat@18}
    - expect:
        public: {board.habbanya-ridge-flat@18.emperor: 3}
        emperor: {spice: 4}
  Hagga Basin:
    - emperor ship: {forces: 5, to: hagga-basin@13}
    - expect:
        public: {board.hagga-basin@13.emperor: 5}
        emperor: {spice: 0}
  Harg Pass:
    - emperor ship: {forces: 1, to: harg-pass@5}
    - expect:
        public: {board.harg-pass@5.emperor: 1}
        emperor: {spice: 8}
  Hole in the Rock:
    - emperor ship: {forces: 2, to: hole-in-the-rock}
    - expect:
        public: {board.hole-in-the-rock.emperor: 2}
        emperor: {spice: 6}
  Imperial Basin:
    - emperor ship: {forces: 3, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin@11.emperor: 3}
        emperor: {spice: 4}
  Meridian:
    - emperor ship: {forces: 4, to: meridian@2}
    - expect:
        public: {board.meridian@2.emperor: 4}
        emperor: {spice: 2}
  Old Gap:
    - emperor ship: {forces: 5, to: old-gap@11}
    - expect:
        public: {board.old-gap@11.emperor: 5}
        emperor: {spice: 0}
  Red Chasm:
    - emperor ship: {forces: 4, to: red-chasm}
    - expect:
        public: {board.red-chasm.emperor: 4}
        emperor: {spice: 2}
  Rock Outcroppings:
    - emperor ship: {forces: 1, to: rock-outcroppings@14}
    - expect:
        public: {board.rock-outcroppings@14.emperor: 1}
        emperor: {spice: 8}
  Sihaya Ridge:
    - emperor ship: {forces: 4, to: sihaya-ridge}
    - expect:
        public: {board.sihaya-ridge.emperor: 4}
        emperor: {spice: 2}
  South Mesa:
    - emperor ship: {forces: 5, to: south-mesa@6}
    - expect:
        public: {board.south-mesa@6.emperor: 5}
        emperor: {spice: 0}
  The Great Flat:
    - emperor ship: {forces: 1, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.emperor: 1}
        emperor: {spice: 8}
  The Greater Flat:
    - emperor ship: {forces: 2, to: the-greater-flat}
    - expect:
        public: {board.the-greater-flat.emperor: 2}
        emperor: {spice: 6}
  The Minor Erg:
    - emperor ship: {forces: 3, to: the-minor-erg@8}
    - expect:
        public: {board.the-minor-erg@8.emperor: 3}
        emperor: {spice: 4}
  Tsimpo:
    - emperor ship: {forces: 4, to: tsimpo@13}
    - expect:
        public: {board.tsimpo@13.emperor: 4}
        emperor: {spice: 2}
  Wind Pass:
    - emperor ship: {forces: 1, to: wind-pass@17}
    - expect:
        public: {board.wind-pass@17.emperor: 1}
        emperor: {spice: 8}
  Wind Pass North:
    - emperor ship: {forces: 2, to: wind-pass-north@18}
    - expect:
        public: {board.wind-pass-north@18.emperor: 2}
        emperor: {spice: 6}
