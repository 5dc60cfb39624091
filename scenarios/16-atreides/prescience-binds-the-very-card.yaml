title: An answer to Prescience binds the very card named, and nothing else in the plan
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [crysknife, stunner]}
    treachery: [kulon, cheap-hero, baliset, shield]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - atreides pass
  - harkonnen bid: 1
  - atreides pass
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  not another of its kind:
    - atreides prescience: weapon
    - harkonnen disclose: crysknife
    - harkonnen plan: {leader: feyd-rautha, weapon: stunner}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: cheap-hero, dial: 2, weapon: crysknife, defense: shield}
    - expect:
        atreides: {battle.plans.harkonnen: {weapon: crysknife, defense: hidden, leader: hidden}}
  a worthless weapon:
    - atreides prescience: weapon
    - harkonnen disclose: kulon
    - harkonnen plan: {leader: feyd-rautha}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, weapon: baliset}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
    - expect:
        atreides: {battle.plans.harkonnen.weapon: kulon}
  a worthless defense:
    - atreides prescience: defense
    - harkonnen disclose: kulon
    - harkonnen plan: {leader: feyd-rautha}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, weapon: stunner, defense: kulon}
    - expect:
        atreides: {battle.plans.harkonnen.defense: kulon}
  a Cheap Hero:
    - atreides prescience: leader
    - harkonnen disclose: cheap-hero
    - harkonnen plan: {leader: feyd-rautha}
      refused: [atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: cheap-hero}
    - expect:
        atreides: {battle.plans.harkonnen.leader: cheap-hero}
  a leader is not swapped for a Cheap Hero:
    - atreides prescience: leader
    - harkonnen disclose: feyd-rautha
    - harkonnen plan: {leader: cheap-hero}
      refused: [atreides.prescience, battle.unfixed-elements]
  the Atreides disclose nothing in return:
    - atreides prescience: dial
    - harkonnen disclose: 3
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - expect:
        harkonnen: {battle.plans.atreides: {leader: hidden, dial: hidden}}
