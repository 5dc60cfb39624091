title: After a win, and only then, the Harkonnen may capture one of the loser's leaders, even the one just used
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    blind: [esmar-tuek]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: esmar-tuek}
branches:
  taken:
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [esmar-tuek], spice: 6}
        guild: {leaders: [staban-tuek, master-bewt, soo-soo-sook, guild-rep], dead-leaders: []}
    - harkonnen capture:
      refused: harkonnen.capture
  declined:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {phase: collection, captives: []}
  after a defeat:
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen capture:
      refused: harkonnen.capture
    - guild capture:
      refused: harkonnen.capture
