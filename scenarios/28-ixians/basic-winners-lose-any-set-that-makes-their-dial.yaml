title: In Basic the Ixians as winners choose which set of forces pays for their dial
cites:
  - ixians.dial-basic
start:
  game: basic
  factions: {ixians: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 5, elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: ctair-pilru, dial: 2.5}
  - atreides plan: {leader: duncan-idaho}
branches:
  five Suboids:
    - ixians take-losses: {arrakeen: 5}
    - expect: {ixians: {tanks: 5, board.arrakeen.ixians: {elite: 2}}}
  a Cyborg and a Suboid:
    - ixians take-losses: {arrakeen: {regular: 1, elite: 1}}
    - expect: {ixians: {tanks: {regular: 1, elite: 1}, board.arrakeen.ixians: {regular: 4, elite: 1}}}
  without a choice, the fewest Cyborgs:
    - expect: {ixians: {tanks: 5}}
  not less than the dial:
    - ixians take-losses: {arrakeen: {elite: 1}}
      refused: ixians.dial-basic
  not more:
    - ixians take-losses: {arrakeen: {regular: 2, elite: 1}}
      refused: ixians.dial-basic
