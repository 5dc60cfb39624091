title: The Tleilaxu's free revival does not trigger Axlotl Tanks once another faction holds it, and the new holder's does
cites:
  - tech-tokens.axlotl-tanks: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, fremen: 11, ixians: 14}
  modules: [tech-tokens]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - tleilaxu fight: {in: sietch-tabr, against: fremen}
  - tleilaxu plan: {leader: blin}
  - fremen plan: {leader: stilgar, dial: 1}
  - until: {turn: 2, phase: revival}
branches:
  the Tleilaxu:
    - tleilaxu revive: 1
    - until: shipment
    - expect:
        fremen: {spice: 3}
  the holder:
    - until: {phase: revival, faction: fremen}
    - fremen revive: 1
    - until: shipment
    - expect:
        fremen: {spice: 5}
