title: A kept captive who dies in a later explosion lies face up in the tanks, since it was not executed
cites:
  - card.lasgun.explosion-earlier-leaders: revised-2.3 p9
  - harkonnen.capture.use-once: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [lasgun, shield]}
    blind: [guild-rep]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: old-gap@10}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: old-gap, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
  - harkonnen captive: keep
  - harkonnen fight: {in: old-gap, against: emperor}
  - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
  - emperor plan: {leader: bashar}
  - expect:
      harkonnen: {captives: []}
      guild: {dead-leaders: [guild-rep]}
      emperor: {factions.guild.dead-leaders: [guild-rep]}
