title: The Fremen may make all three of their ally's revivals free, but add no fourth (Basic)
cites:
  - fremen.ally.revival: rulebook p16
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: red-chasm}  # 10 - 8 + 8 collected; then the worm comes
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: revival
branches:
  granted:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 4}
      refused: [revival.force-limit, fremen.ally.revival]
    - emperor revive: {forces: 3}
    - expect:
        emperor: {spice: 10, tanks: 1}
        fremen: {spice: 3}
  withheld:
    - fremen permit: {free-revival: false}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: 3}
    - expect:
        emperor: {spice: 6, tanks: 1}  # one free, two at 2
