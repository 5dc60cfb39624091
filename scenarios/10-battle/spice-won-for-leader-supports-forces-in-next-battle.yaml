title: Spice won for a leader supports forces in the next battle, and not in the one that earns it
cites:
  - battle.leader-bounty
  - battle.advanced.spice-in-plan: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: tueks-sietch}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, dial: 1, spice: 1, weapon: crysknife}
    refused: battle.advanced.spice-in-plan
  - atreides plan: {leader: duncan-idaho, weapon: crysknife}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: dr-wellington-yueh, dial: 7, spice: 7}
    refused: battle.advanced.spice-in-plan
  - atreides plan: {leader: dr-wellington-yueh, dial: 6, spice: 6}
  - guild plan: {leader: staban-tuek}
  - expect:
      public: {battle.winner: atreides}
      atreides: {spice: 0, tanks: 6}
