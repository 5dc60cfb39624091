title: Both weapons act at once, the dials decide and the winner is paid for both leaders
cites:
  - battle.weapon-kills
  - battle.leader-bounty
  - battle.killed-leaders
  - battle.total
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [crysknife], guild: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, dial: 1, weapon: crysknife}
branches:
  the defender dials more:
    - guild plan: {leader: esmar-tuek, dial: 2, weapon: chaumas}
    - expect:
        public: {battle.winner: guild, factions: {atreides.dead-leaders: [thufir-hawat], guild.dead-leaders: [esmar-tuek]}}
        guild: {spice: 17}  # 9 + 5 + 3
        atreides: {spice: 6}
  the aggressor dials more:
    - guild plan: {leader: esmar-tuek, weapon: chaumas}
    - expect:
        atreides: {battle.winner: atreides, spice: 14, leaders: [lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}  # 6 + 5 + 3
        guild: {spice: 9}
