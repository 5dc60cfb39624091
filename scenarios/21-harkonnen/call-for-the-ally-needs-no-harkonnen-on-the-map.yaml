title: Harkonnen with no forces on the map call a traitor for a defending ally, and avert an explosion
cites:
  - harkonnen.ally.traitor: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [lasgun], guild: [shield]}
    traitors: {harkonnen: [thufir-hawat]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - atreides fight: {in: arrakeen, against: harkonnen}
  - atreides plan: {leader: lady-jessica}
  - harkonnen plan: {leader: umman-kudu}
  - until: {turn: 2, prompt: nexus}
  - guild ally: harkonnen
  - harkonnen ally: guild
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: tueks-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, weapon: lasgun}
  - guild plan: {leader: guild-rep, defense: shield}
  - harkonnen call-traitor
  - expect:
      public: {battle.winner: guild, board.tueks-sietch: {guild: 5, atreides: 0}}
