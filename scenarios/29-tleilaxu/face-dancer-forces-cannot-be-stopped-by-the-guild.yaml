title: The Guild's special Karama does not stop the new forces
cites:
  - face-dancers.not-a-shipment
start:
  game: advanced
  factions: {emperor: 8, guild: 11, tleilaxu: 14}
  deal:
    hands: {guild: [karama]}
    face-dancers: [staban-tuek, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar}
  - guild plan: {leader: staban-tuek}
  - tleilaxu face-dance: {forces: 5}
  - guild special-karama: {stop: tleilaxu}
    refused: [face-dancers.not-a-shipment, guild.special-karama]
  - expect:
      guild: {spice: 6, reserves: 20, board.tueks-sietch.tleilaxu: 5}  # 5, and the Emperor's fare
