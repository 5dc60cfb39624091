title: A Karama against the Cyborgs' strength or the exchange of Suboids does not reach the next battle
cites:
  - ixians.karama.cyborgs: ix-tleilaxu p12
  - ixians.karama.suboids: ix-tleilaxu p12
start:
  game: basic
  factions: {ixians: 8, atreides: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 1}, to: arrakeen}
  - ixians move: {forces: {regular: 1, elite: 1}, from: hidden-mobile-stronghold, to: false-wall-east@7}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: false-wall-east@7}
  - until: {prompt: fight}
  - ixians fight: {in: false-wall-east, against: emperor}
branches:
  their strength:
    - emperor karama: {cancel: ixian-cyborgs}
    - ixians plan: {leader: ctair-pilru, dial: 1}
    - emperor plan: {leader: bashar}
    - ixians fight: {in: arrakeen, against: atreides}
    - ixians plan: {leader: tessia-vernius, dial: 2}
    - atreides plan: {leader: duncan-idaho}
    - expect: {ixians: {board.arrakeen.ixians: 1, tanks: {elite: 2}}}
  the exchange:
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - emperor plan: {leader: bashar}
    - ixians replace-cyborgs: 1
    - emperor karama: {cancel: ixian-suboids}
    - ixians fight: {in: arrakeen, against: atreides}
    - ixians plan: {leader: tessia-vernius, dial: 2}
    - atreides plan: {leader: duncan-idaho}
    - ixians replace-cyborgs: 1
    - expect: {ixians: {board.false-wall-east.ixians: 1, board.arrakeen.ixians: {elite: 1}}}
