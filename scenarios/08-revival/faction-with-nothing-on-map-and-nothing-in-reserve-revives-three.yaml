title: A faction with nothing on the map and nothing in reserve revives three, in the last turn too
cites:
  - revival.force-limit: rulebook p9
  - revival.free: rulebook p9
  - revival.to-reserves: rulebook p9
  - revival.paid: rulebook p9
  - shipment.one: rulebook p9
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
  turns: 2
  deal:
    spice: [red-chasm]
    hands: {harkonnen: [karama]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen karama: {ship: harkonnen}
  - harkonnen ship: {forces: 10, to: carthag}  # 10 - 5 = 5 spice
  - harkonnen move: {forces: 20, from: carthag, to: imperial-basin@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {prompt: fight}
  - harkonnen fight: {in: imperial-basin, against: emperor}
  - harkonnen plan: {leader: umman-kudu}
  - emperor plan: {leader: hasimir-fenring}
  - until: {turn: 2, phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 4}
    refused: revival.force-limit
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {tanks: 17, reserves: 3, spice: 3}
      emperor: {spice: 8}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - expect:
      public: {board.habbanya-sietch.harkonnen: 1}
