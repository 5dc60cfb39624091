title: A winner is paid in each battle for the leaders of that battle alone
cites:
  - battle.leader-bounty
  - battle.winner-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: crysknife}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {spice: 12}
  - atreides fight: {in: tueks-sietch, against: guild}
branches:
  the kept weapon kills again in another territory:
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - guild plan: {leader: staban-tuek}
    - expect:
        atreides: {spice: 17, bribes: 0, hand: [crysknife]}
  the second battle kills nobody:
    - atreides plan: {leader: thufir-hawat}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {battle.winner: atreides}
        atreides: {spice: 12}
  the second battle is lost:
    - atreides plan: {leader: dr-wellington-yueh}
    - guild plan: {leader: staban-tuek}
    - expect:
        public: {battle.winner: guild}
        guild: {spice: 9}
        atreides: {spice: 12, hand: [crysknife]}
