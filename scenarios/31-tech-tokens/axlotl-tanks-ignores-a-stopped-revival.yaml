title: A free revival that the Tleilaxu stop does not trigger Axlotl Tanks, and one whose income to them is cancelled does
cites:
  - tech-tokens.axlotl-tanks: ix-tleilaxu p5
start:
  game: advanced
  factions: {emperor: 8, tleilaxu: 11, fremen: 14}
  modules: [tech-tokens]
  deal:
    hands: {emperor: [karama], tleilaxu: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: meridian@2}
  - until: {turn: 2, phase: revival, faction: emperor}
  - emperor revive: 1
branches:
  stopped:
    - tleilaxu special-karama: {stop: emperor}
    - until: shipment
    - expect:
        tleilaxu: {spice: 5, factions.emperor.tanks: 1}
  their own income is cancelled:
    - emperor karama: {cancel: tleilaxu-income}
    - until: shipment
    - expect:
        tleilaxu: {spice: 6, factions.emperor.tanks: 0}
