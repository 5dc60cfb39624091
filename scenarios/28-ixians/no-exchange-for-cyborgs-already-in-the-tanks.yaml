title: A Cyborg lost in an earlier battle of the phase is not exchanged, nor is a Suboid that stands elsewhere
cites:
  - ixians.suboids.replace-limits
start:
  game: basic
  factions: {ixians: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 3, elite: 1}, to: arrakeen}
  - ixians move: {forces: {elite: 2}, from: hidden-mobile-stronghold, to: false-wall-east@7}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: false-wall-east@7}
  - until: {prompt: fight}
  - ixians fight: {in: false-wall-east, against: emperor}
  - ixians plan: {leader: ctair-pilru, dial: 2}
  - emperor plan: {leader: bashar}
branches:
  no Suboid was in the first battle:
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-limits
  the second battle costs no Cyborg:
    - ixians fight: {in: arrakeen, against: atreides}
    - ixians plan: {leader: tessia-vernius, dial: 0.5}
    - atreides plan: {leader: duncan-idaho}
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-limits
  the second battle costs one:
    - ixians fight: {in: arrakeen, against: atreides}
    - ixians plan: {leader: tessia-vernius, dial: 2}
    - atreides plan: {leader: duncan-idaho}
    - ixians replace-cyborgs: 2
      refused: ixians.suboids.replace-limits
    - ixians replace-cyborgs: 1
    - expect: {ixians: {board.arrakeen.ixians: {regular: 2, elite: 1}, tanks: {regular: 1, elite: 1}}}
