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
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 10, to: carthag}
  - harkonnen move: {forces: 20, from: carthag, to: imperial-basin@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {prompt: fight}
  - harkonnen fight: {in: imperial-basin, against: emperor}
  - harkonnen plan: {leader: umman-kudu}
  - emperor plan: {leader: hasimir-fenring}
  - emperor bribe: {to: harkonnen, spice: 3}
  - until: {turn: 2, phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 4}
    refused: revival.force-limit
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {tanks: 17, reserves: 3, spice: 1}
      emperor: {spice: 5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - expect:
      public: {board.habbanya-sietch.harkonnen: 1}
