title: A ride cannot end in Arrakeen while the storm is there, and stays on offer to other places
cites:
  - fremen.worm-ride.limits: faq-2020 p5
start:
  game: basic
  factions: {fremen: 2, emperor: 14, atreides: 17}
  deal:
    spice: [the-great-flat, shai-hulud, red-chasm]
steps:
  - until: storm
  - fremen dial: 7
  - atreides dial: 0  # sector 8, and 10 on turn 2
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: the-great-flat, to: arrakeen}
    refused: fremen.worm-ride.limits
  - expect:
      fremen: {storm: 10, may: [ride, bribe]}
