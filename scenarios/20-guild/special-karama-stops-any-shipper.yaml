title: The Guild stops any faction's shipment from off-planet, with nothing on the map and after its own turn
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {guild: 8, bene-gesserit: 11, emperor: 14, harkonnen: 17}
  deal:
    hands: {guild: [karama], harkonnen: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
branches:
  the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: polar-sink}
    - guild special-karama: {stop: bene-gesserit}
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 1, spice: 5, reserves: 19}
        guild: {spice: 2}
  Sardaukar, on sand:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: basin}
    - guild special-karama: {stop: emperor}
    - expect:
        emperor: {board.basin.emperor: 0, spice: 10, tanks: 0, reserves: {regular: 15, elite: 5}}
  a later shipper:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: carthag}
    - guild special-karama: {stop: emperor}
      refused: guild.special-karama
    - guild special-karama: {stop: harkonnen}
    - expect:
        harkonnen: {board.carthag.harkonnen: 10, board.habbanya-sietch.emperor: 1, spice: 10}
  a shipment halved by Karama:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen karama: {ship: harkonnen}
    - harkonnen ship: {forces: 4, to: habbanya-sietch}
    - guild special-karama: {stop: harkonnen}
    - expect:
        harkonnen: {board.habbanya-sietch.harkonnen: 0, spice: 10}
