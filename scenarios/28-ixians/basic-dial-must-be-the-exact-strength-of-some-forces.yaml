title: In Basic the Ixians may dial only what some set of their forces in the battle adds up to
cites:
  - ixians.dial-basic
notes: Two Cyborgs and a Suboid make 0, 0.5, 2, 2.5, 4 or 4.5.
start:
  game: basic
  factions: {ixians: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
branches:
  nothing:
    - ixians plan: {leader: ctair-pilru, dial: 0}
    - atreides plan: {leader: duncan-idaho}
    - expect: {ixians: {tanks: 0}}
  the Suboid:
    - ixians plan: {leader: ctair-pilru, dial: 0.5}
    - atreides plan: {leader: duncan-idaho}
    - expect: {ixians: {tanks: 1}}
  one of each:
    - ixians plan: {leader: ctair-pilru, dial: 2.5}
    - atreides plan: {leader: duncan-idaho}
    - expect: {ixians: {tanks: {regular: 1, elite: 1}, battle.plans.ixians.dial: 2.5}}
  all three, for more than their number:
    - ixians plan: {leader: ctair-pilru, dial: 4.5}
    - atreides plan: {leader: duncan-idaho}
    - expect: {ixians: {tanks: {regular: 1, elite: 2}}}
  nothing in between:
    - ixians plan: {leader: ctair-pilru, dial: 1}
      refused: ixians.dial-basic
    - ixians plan: {leader: ctair-pilru, dial: 1.5}
      refused: ixians.dial-basic
    - ixians plan: {leader: ctair-pilru, dial: 3}
      refused: ixians.dial-basic
    - ixians plan: {leader: ctair-pilru, dial: 3.5}
      refused: ixians.dial-basic
  nothing above:
    - ixians plan: {leader: ctair-pilru, dial: 5}
      refused: ixians.dial-basic
  their opponent dials no halves:
    - atreides plan: {leader: duncan-idaho, dial: 0.5}
      refused: battle.dial
  Prescience is told a legal dial, which binds:
    - atreides prescience: dial
    - ixians disclose: 3
      refused: [ixians.dial-basic, atreides.prescience]
    - ixians disclose: 2.5
    - expect: {atreides: {battle.plans.ixians.dial: 2.5}}
    - ixians plan: {leader: ctair-pilru, dial: 2}
      refused: atreides.prescience
