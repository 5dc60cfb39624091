title: Under the ruling until-plans-revealed a withdrawn plan costs nothing and stays secret, and a plan that was looked at is shown again
cites:
  - residual-poison.kill
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, richese: 14}
  rulings: {residual-poison-deadline: until-plans-revealed}
  deal:
    hands: {atreides: [karama], harkonnen: [crysknife, cheap-hero]}
    blind: [feyd-rautha]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 5, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  cards and spice are free again:
    - harkonnen plan: {leader: feyd-rautha, dial: 4, spice: 4, weapon: crysknife}
    - atreides residual-poison
    - expect:
        atreides: {battle.plans.harkonnen.weapon: hidden, spice: 9}
    - harkonnen plan: {leader: beast-rabban}
    - atreides plan: {leader: duncan-idaho}
    - until: {prompt: capture}
    - expect:
        harkonnen: {spice: 10, hand: [crysknife, cheap-hero], tanks: 0}
  a disclosed leader dies:
    - atreides prescience: leader
    - harkonnen disclose: feyd-rautha
    - atreides residual-poison
    - harkonnen disclose: beast-rabban
    - expect:
        atreides: {battle.plans.harkonnen.leader: beast-rabban}
  a disclosed leader dies in a sealed plan:
    - atreides prescience: leader
    - harkonnen disclose: feyd-rautha
    - harkonnen plan: {leader: feyd-rautha}
    - atreides residual-poison
    - harkonnen disclose: beast-rabban
    - harkonnen plan: {leader: piter-de-vries}
      refused: atreides.prescience
  a disclosed dial still binds:
    - atreides prescience: dial
    - harkonnen disclose: 2
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - atreides residual-poison
    - harkonnen plan: {leader: beast-rabban, dial: 3}
      refused: atreides.prescience
  a cheap hero's plan stands:
    - harkonnen plan: {leader: cheap-hero}
    - atreides residual-poison
    - expect:
        public: {prompt: {name: plan, factions: [atreides]}}
  the special karama sees the new plan:
    - atreides special-karama: {see: harkonnen}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - atreides residual-poison
    - harkonnen plan: {leader: beast-rabban, dial: 1}
    - expect:
        atreides: {battle.plans.harkonnen: {leader: beast-rabban, dial: 1, weapon: none}}
