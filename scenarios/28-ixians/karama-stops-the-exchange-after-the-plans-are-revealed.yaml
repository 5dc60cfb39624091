title: A Karama stops the exchange of Suboids as it is declared, and the losses stand as first taken
cites:
  - ixians.karama.suboids: ix-tleilaxu p12
start:
  game: basic
  factions: {ixians: 8, atreides: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 4, elite: 1}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - ixians plan: {leader: ctair-pilru, dial: 2}
  - atreides plan: {leader: duncan-idaho}
  - ixians take-losses: {arrakeen: {elite: 1}}
branches:
  the Cyborg stays in the Tanks:
    - ixians replace-cyborgs: 1
    - atreides karama: {cancel: ixian-suboids}
    - expect:
        ixians: {board.arrakeen.ixians: 4, tanks: {elite: 1}, battle.winner: ixians}
        atreides: {hand: []}
  the exchange is not tried again:
    - ixians replace-cyborgs: 1
    - atreides karama: {cancel: ixian-suboids}
    - ixians replace-cyborgs: 1
      refused: ixians.karama.suboids
  the losses are not chosen again:
    - ixians replace-cyborgs: 1
    - atreides karama: {cancel: ixian-suboids}
    - ixians take-losses: {arrakeen: 4}
      refused: game.out-of-turn
  there is nothing to stop unless it is declared:
    - atreides karama: {cancel: ixian-suboids}
      refused: [ixians.karama.suboids, karama.cancel]
