title: Under the ruling both-games a Karama makes an Advanced Cyborg worth 1 with spice and one half without
cites:
  - ixians.cyborgs.strength: ix-tleilaxu p9
start:
  game: advanced
  factions: {ixians: 8, atreides: 11}
  rulings: {cyborg-karama-in-advanced: both-games}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 2}, to: arrakeen}  # 7 spice left
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides karama: {cancel: ixian-cyborgs}
  - atreides plan: {leader: duncan-idaho}
branches:
  with spice:
    - ixians plan: {leader: ctair-pilru, dial: 2, spice: 2}
    - expect: {ixians: {tanks: {elite: 2}, spice: 5}}
  without:
    - ixians plan: {leader: ctair-pilru, dial: 1.5}
    - expect: {ixians: {tanks: {regular: 1, elite: 2}, spice: 7}}
  no longer 2:
    - ixians plan: {leader: ctair-pilru, dial: 4, spice: 2}
      refused: [ixians.karama.cyborgs, battle.advanced.dial]
  the Suboid still takes no spice:
    - ixians plan: {leader: ctair-pilru, dial: 3, spice: 3}
      refused: [ixians.suboids.strength, battle.advanced.dial]
