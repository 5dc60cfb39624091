title: The Guild is paid for every faction's shipment, with nothing on the map and after its own turn
cites:
  - guild.shipment-payments: rulebook p19
start:
  game: [basic, advanced]
  factions: {guild: 8, bene-gesserit: 11, harkonnen: 14, emperor: 17}
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 2
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
  - expect:
      guild: {spice: 0, board.tueks-sietch.guild: 0}
branches:
  by the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: polar-sink}
    - expect:
        guild: {spice: 4}
        bene-gesserit: {spice: 1}
  by the Harkonnen, to their own city:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 7, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        guild: {spice: 7}
        harkonnen: {spice: 3}
        bene-gesserit: {spice: 5}
  to rock on a later turn:
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: pasty-mesa@8}
    - expect:
        guild: {spice: 12}
        emperor: {spice: 0}
