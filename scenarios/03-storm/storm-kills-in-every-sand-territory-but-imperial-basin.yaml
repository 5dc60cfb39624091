title: The storm kills in every sand territory but the Imperial Basin
cites:
  - storm.kills-forces: rulebook p7
  - board.territory-kinds: rulebook p4
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - guild dial: 0
branches:
  Arsunt:
    - emperor dial: 10
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arsunt@12}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.arsunt.emperor: 0}
        emperor: {tanks: 2}
  Basin:
    - emperor dial: 7
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: basin}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.basin.emperor: 0}
        emperor: {tanks: 2}
  Bight of the Cliff:
    - emperor dial: 13
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: bight-of-the-cliff@15}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.bight-of-the-cliff.emperor: 0}
        emperor: {tanks: 2}
  Broken Land:
    - emperor dial: 10
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: broken-land@12}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.broken-land.emperor: 0}
        emperor: {tanks: 2}
  Cielago Depression:
    - emperor dial: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: cielago-depression@3}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.cielago-depression.emperor: 0}
        emperor: {tanks: 2}
  Cielago East:
    - emperor dial: 2
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: cielago-east@4}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.cielago-east.emperor: 0}
        emperor: {tanks: 2}
  Cielago North:
    - emperor dial: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: cielago-north@3}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.cielago-north.emperor: 0}
        emperor: {tanks: 2}
  Cielago South:
    - emperor dial: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: cielago-south@3}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.cielago-south.emperor: 0}
        emperor: {tanks: 2}
  Cielago West:
    - emperor dial: 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: cielago-west@1}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.cielago-west.emperor: 0}
        emperor: {tanks: 2}
  Funeral Plain:
    - emperor dial: 13
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: funeral-plain}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.funeral-plain.emperor: 0}
        emperor: {tanks: 2}
  Gara Kulon:
    - emperor dial: 6
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: gara-kulon}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.gara-kulon.emperor: 0}
        emperor: {tanks: 2}
  Habbanya Erg:
    - emperor dial: 15
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: habbanya-erg@17}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.habbanya-erg.emperor: 0}
        emperor: {tanks: 2}
  Habbanya Ridge Flat:
    - emperor dial: 16
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: habbanya-ridge-flat@18}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.habbanya-ridge-flat.emperor: 0}
        emperor: {tanks: 2}
  Hagga Basin:
    - emperor dial: 11
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: hagga-basin@13}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.hagga-basin.emperor: 0}
        emperor: {tanks: 2}
  Harg Pass:
    - emperor dial: 3
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: harg-pass@5}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.harg-pass.emperor: 0}
        emperor: {tanks: 2}
  Hole in the Rock:
    - emperor dial: 7
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: hole-in-the-rock}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.hole-in-the-rock.emperor: 0}
        emperor: {tanks: 2}
  Meridian:
    - emperor dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: meridian@2}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.meridian.emperor: 0}
        emperor: {tanks: 2}
  Old Gap:
    - emperor dial: 9
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: old-gap@11}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.old-gap.emperor: 0}
        emperor: {tanks: 2}
  Red Chasm:
    - emperor dial: 5
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: red-chasm}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.red-chasm.emperor: 0}
        emperor: {tanks: 2}
  Rock Outcroppings:
    - emperor dial: 12
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: rock-outcroppings@14}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.rock-outcroppings.emperor: 0}
        emperor: {tanks: 2}
  Sihaya Ridge:
    - emperor dial: 7
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: sihaya-ridge}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.sihaya-ridge.emperor: 0}
        emperor: {tanks: 2}
  South Mesa:
    - emperor dial: 4
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: south-mesa@6}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.south-mesa.emperor: 0}
        emperor: {tanks: 2}
  The Great Flat:
    - emperor dial: 13
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-great-flat}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-great-flat.emperor: 0}
        emperor: {tanks: 2}
  The Greater Flat:
    - emperor dial: 14
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-greater-flat}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-greater-flat.emperor: 0}
        emperor: {tanks: 2}
  The Minor Erg:
    - emperor dial: 6
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-minor-erg@8}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.the-minor-erg.emperor: 0}
        emperor: {tanks: 2}
  Tsimpo:
    - emperor dial: 11
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tsimpo@13}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.tsimpo.emperor: 0}
        emperor: {tanks: 2}
  Wind Pass:
    - emperor dial: 15
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: wind-pass@17}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.wind-pass.emperor: 0}
        emperor: {tanks: 2}
  Wind Pass North:
    - emperor dial: 16
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: wind-pass-north@18}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.wind-pass-north.emperor: 0}
        emperor: {tanks: 2}
