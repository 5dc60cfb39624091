title: Fremen reserves land anywhere within two territories of the Great Flat, and no farther
cites:
  - fremen.shipment: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  Bight of the Cliff:
    - fremen ship: {forces: 2, to: bight-of-the-cliff@15}
    - expect:
        fremen: {board.bight-of-the-cliff.fremen: 2, spice: 3}
  Broken Land:
    - fremen ship: {forces: 2, to: broken-land@12}
    - expect:
        fremen: {board.broken-land.fremen: 2, spice: 3}
  Cielago West:
    - fremen ship: {forces: 2, to: cielago-west@18}
    - expect:
        fremen: {board.cielago-west.fremen: 2, spice: 3}
  False Wall West:
    - fremen ship: {forces: 2, to: false-wall-west@18}
    - expect:
        fremen: {board.false-wall-west.fremen: 2, spice: 3}
  Funeral Plain:
    - fremen ship: {forces: 2, to: funeral-plain}
    - expect:
        fremen: {board.funeral-plain.fremen: 2, spice: 3}
  Habbanya Erg:
    - fremen ship: {forces: 2, to: habbanya-erg@17}
    - expect:
        fremen: {board.habbanya-erg.fremen: 2, spice: 3}
  Hagga Basin:
    - fremen ship: {forces: 2, to: hagga-basin@13}
    - expect:
        fremen: {board.hagga-basin.fremen: 2, spice: 3}
  Plastic Basin:
    - fremen ship: {forces: 2, to: plastic-basin@14}
    - expect:
        fremen: {board.plastic-basin.fremen: 2, spice: 3}
  Rock Outcroppings:
    - fremen ship: {forces: 2, to: rock-outcroppings@14}
    - expect:
        fremen: {board.rock-outcroppings.fremen: 2, spice: 3}
  Sietch Tabr:
    - fremen ship: {forces: 2, to: sietch-tabr}
    - expect:
        fremen: {board.sietch-tabr.fremen: 12, spice: 3}
  The Greater Flat:
    - fremen ship: {forces: 2, to: the-greater-flat}
    - expect:
        fremen: {board.the-greater-flat.fremen: 2, spice: 3}
  Wind Pass:
    - fremen ship: {forces: 2, to: wind-pass@17}
    - expect:
        fremen: {board.wind-pass.fremen: 2, spice: 3}
  Wind Pass North:
    - fremen ship: {forces: 2, to: wind-pass-north@18}
    - expect:
        fremen: {board.wind-pass-north.fremen: 2, spice: 3}
  beyond the range:
    - fremen ship: {forces: 1, to: arrakeen}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: cielago-depression@3}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: cielago-north@3}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: false-wall-east@9}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: false-wall-south@5}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: harg-pass@5}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: imperial-basin@11}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: meridian@2}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: old-gap@11}
      refused: fremen.shipment
    - fremen ship: {forces: 1, to: tueks-sietch}
      refused: fremen.shipment
