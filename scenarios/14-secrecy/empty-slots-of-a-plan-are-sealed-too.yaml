title: A sealed plan does not show that it has no cards and a dial of zero
cites:
  - secrecy.sealed-choices: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
  - expect:
      atreides: {battle.plans.guild: {leader: hidden, dial: hidden, weapon: hidden, defense: hidden}, factions.guild.leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
      guild: {battle.plans.guild: {leader: guild-rep, dial: 0, weapon: none, defense: none}}
