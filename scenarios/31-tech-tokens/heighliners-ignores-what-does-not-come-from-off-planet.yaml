title: Fremen reserves, the Guild's transport and moves do not trigger Heighliners, nor use up its trigger
cites:
  - tech-tokens.heighliners.not-triggered: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, ixians: 14}
  modules: [tech-tokens]
branches:
  Fremen reserves:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: the-great-flat}
    - until: battle
    - expect:
        ixians: {spice: 10}
  a cross-shipment:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: carthag}
    - until: battle
    - expect:
        ixians: {spice: 10}
  a return to reserves:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: reserves}
    - until: battle
    - expect:
        ixians: {spice: 10}
  a move:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: polar-sink}
    - until: battle
    - expect:
        ixians: {spice: 10}
  a real shipment after the Fremen's and the Guild's:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: the-great-flat}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 3, to: arrakeen}
    - until: battle
    - expect:
        ixians: {spice: 8}  # 10 - 3 + 1
