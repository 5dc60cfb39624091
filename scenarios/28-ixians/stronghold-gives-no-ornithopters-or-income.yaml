title: The stronghold gives neither ornithopters, a city's rate of collection nor income, even beside Arrakeen
cites:
  - mobile-stronghold.stronghold: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    spice: [red-chasm]  # 8
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@10
  - until: {phase: shipment, faction: ixians}
branches:
  no ornithopters for the Ixians:
    - ixians ship: {forces: 1, to: polar-sink}
    - ixians move: {forces: 1, from: polar-sink, to: the-great-flat}
      refused: [movement.on-foot, ixians.cyborgs.movement]
  none for a rival inside:
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - emperor move: {forces: 1, from: imperial-basin@10, to: hidden-mobile-stronghold}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor move: {forces: 1, from: hidden-mobile-stronghold, to: arrakeen}
      refused: [movement.on-foot, mobile-stronghold.enter]
  no income:
    - until: mentat
    - expect:
        ixians: {spice: 10}
  a Suboid elsewhere collects 2:
    - ixians ship: {forces: 1, to: red-chasm}
    - until: mentat
    - expect:
        ixians: {spice: 10, board.red-chasm.spice: 6}  # 10 - 2 + 2
