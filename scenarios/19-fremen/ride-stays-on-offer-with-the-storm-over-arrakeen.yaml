title: A ride cannot end in Arrakeen while the storm is there, and stays on offer to other places
cites:
  - fremen.worm-ride.limits: faq-2020 p5
start:
  game: basic
  factions: {fremen: 2, emperor: 14, atreides: 17}
  deal:
    spice: [the-minor-erg, shai-hulud, red-chasm]  # the first blow falls under the storm
steps:
  - until: storm
  - fremen dial: 7
  - atreides dial: 0  # sector 8, and 10 on turn 2
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3  # all their spice
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: polar-sink}
  - fremen move: {forces: 3, from: polar-sink, to: the-minor-erg@5}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: the-minor-erg, to: arrakeen}
    refused: fremen.worm-ride.limits
  - expect:
      fremen: {storm: 10, may: [ride]}
