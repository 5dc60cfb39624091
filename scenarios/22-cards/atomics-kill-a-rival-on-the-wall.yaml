title: The blast kills a rival's forces on the Wall and pays nobody
cites:
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: hole-in-the-rock}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 4, from: carthag, to: shield-wall@9}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - expect:
      emperor: {board: {shield-wall.harkonnen: 0, hole-in-the-rock.emperor: 1}, factions.harkonnen.tanks: 4, spice: 8}
