title: The map, reserves, tanks, waiting bribes and dead leaders are open to all
cites:
  - secrecy.public-state
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [crysknife]}
    spice: [red-chasm]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: guild-rep, weapon: crysknife}
  - until: collection
  - guild bribe: {to: atreides, spice: 3}
  - expect:
      public: {turn: 1, phase: collection, storm: 1, order: [atreides, guild, emperor], shield-wall: standing, board: {red-chasm.spice: 8, arrakeen.atreides: 10}}
      emperor: {factions.atreides: {reserves: 6, tanks: 4, bribes: 3, dead-leaders: [duncan-idaho], ally: none}}
