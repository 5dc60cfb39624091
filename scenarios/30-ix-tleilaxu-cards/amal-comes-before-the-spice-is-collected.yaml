title: Amal played as Spice Collection opens does not touch what is then collected
cites:
  - amal.timing
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [amal]}
    spice: [old-gap]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: old-gap@10}
  - until: collection
  - emperor amal
  - until: mentat
  - expect:
      emperor: {spice: 8}  # half of 10 - 6, and then 6
