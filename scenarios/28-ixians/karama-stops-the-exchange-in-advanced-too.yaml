title: In Advanced too a Karama stops the exchange of Suboids, and the support stays paid
cites:
  - ixians.karama.suboids: ix-tleilaxu p12
start:
  game: advanced
  factions: {ixians: 8, atreides: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 2, elite: 2}, to: arrakeen}  # 6 spice left
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: ctair-pilru, dial: 4, spice: 2}
  - atreides plan: {leader: duncan-idaho}
  - ixians replace-cyborgs: 2
  - guild karama: {cancel: ixian-suboids}
  - expect: {ixians: {board.arrakeen.ixians: 2, tanks: {elite: 2}, spice: 4}}
