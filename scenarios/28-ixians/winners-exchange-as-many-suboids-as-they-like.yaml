title: After a win the Ixians exchange surviving Suboids for the Cyborgs just lost, one for one, up to the number lost
cites:
  - ixians.suboids.replace-cyborgs
start:
  game: basic
  factions: {ixians: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 3, elite: 3}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: duncan-idaho}
branches:
  none:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - expect: {ixians: {board.arrakeen.ixians: {regular: 3, elite: 1}, tanks: {elite: 2}}}
  one of two:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - ixians replace-cyborgs: 1
    - expect: {ixians: {board.arrakeen.ixians: {regular: 2, elite: 2}, tanks: {regular: 1, elite: 1}}}
  both:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - ixians replace-cyborgs: 2
    - expect:
        ixians: {board.arrakeen.ixians: {regular: 1, elite: 3}, tanks: 2, reserves: {regular: 7, elite: 1}, spice: 4}
  not more than the Cyborgs lost:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - ixians replace-cyborgs: 3
      refused: [ixians.suboids.replace-cyborgs, ixians.suboids.replace-limits]
  not with Suboids that were lost too:
    - ixians plan: {leader: ctair-pilru, dial: 5}  # two of each
    - ixians replace-cyborgs: 2
      refused: [ixians.suboids.replace-cyborgs, ixians.suboids.replace-limits]
    - ixians replace-cyborgs: 1
    - expect: {ixians: {board.arrakeen.ixians: {elite: 2}, tanks: {regular: 3, elite: 1}}}
  not if no Cyborg was lost:
    - ixians plan: {leader: ctair-pilru, dial: 1}
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-cyborgs
  not before the result:
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-cyborgs
  not after the battle is over:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - until: collection
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-cyborgs
  not by their opponent:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - atreides replace-cyborgs: 1
      refused: ixians.suboids.replace-cyborgs
