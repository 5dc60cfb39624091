title: The Guild is paid for a shipment with no forces on the map and no spice, after its own turn, and by its ally
cites:
  - guild.shipment-payments: rulebook p19
start:
  game: basic
  factions: {guild: 8, emperor: 11, bene-gesserit: 14}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 2
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}  # 5 - 2 - 3
branches:
  by the Emperor, to the Polar Sink:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: polar-sink}
    - expect:
        guild: {spice: 4}
  by the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 3, to: arrakeen}
    - expect:
        guild: {spice: 3}
  by its ally, on the last turn:
    - until: {turn: 2, prompt: nexus}
    - guild ally: emperor
    - emperor ally: guild
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 5, to: arrakeen}
    - expect:
        guild: {spice: 3}
        emperor: {spice: 9}  # 10 + 2 - 3
