title: Where commitments lapse, a side may part with what its disclosure needs, and then answers again
cites:
  - atreides.prescience.reanswer
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
  rulings: {breaking-a-commitment: lapses}
  deal:
    hands: {emperor: [crysknife]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # 10 - 1 - 6 = 3 spice
branches:
  the spice for a dial:
    - atreides prescience: dial
    - emperor disclose: 4.5
    - emperor bribe: {to: richese, spice: 1}
    - expect:
        public: {prompt: {name: disclose, factions: [emperor]}}
    - emperor disclose: 4
    - expect:
        atreides: {battle.plans.emperor.dial: 4}
  a weapon:
    - atreides prescience: weapon
    - emperor disclose: crysknife
    - emperor distrans: {card: crysknife, to: richese}
    - expect:
        public: {prompt: {name: disclose, factions: [emperor]}}
    - emperor disclose: none
    - expect:
        atreides: {battle.plans.emperor.weapon: none}
