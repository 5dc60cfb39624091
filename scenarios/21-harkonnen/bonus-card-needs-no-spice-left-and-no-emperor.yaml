title: The free card comes when the Harkonnen bid all they have, on the last turn, with no forces on the map and no Emperor in the game
cites:
  - harkonnen.bonus-card: rulebook p17
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  turns: 2
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - atreides fight: {in: arrakeen, against: harkonnen}
  - atreides plan: {leader: lady-jessica}
  - harkonnen plan: {leader: umman-kudu}
  - until: {turn: 2, prompt: bid, faction: harkonnen}
  - harkonnen bid: 10
  - until: revival
  - expect:
      harkonnen: {hand-size: 4, spice: 0}
