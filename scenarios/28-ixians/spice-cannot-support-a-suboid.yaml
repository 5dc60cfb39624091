title: No spice can be spent on a Suboid, so a supported dial must cost a Cyborg
cites:
  - ixians.suboids.strength: ix-tleilaxu p9
  - battle.advanced.winner-losses: rulebook p13
start:
  game: advanced
  factions: {ixians: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 4, elite: 1}, to: arrakeen}  # 5 spice left
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: duncan-idaho}
branches:
  not to make it worth 1:
    - ixians plan: {leader: ctair-pilru, dial: 1, spice: 1}
      refused: ixians.suboids.strength
  not to leave it at a half:
    - ixians plan: {leader: ctair-pilru, dial: 0.5, spice: 1}
      refused: ixians.suboids.strength
  not beside a supported Cyborg:
    - ixians plan: {leader: ctair-pilru, dial: 3, spice: 2}
      refused: ixians.suboids.strength
  a supported 2 is the Cyborg:
    - ixians plan: {leader: ctair-pilru, dial: 2, spice: 1}
    - ixians take-losses: {arrakeen: 3}
      refused: [ixians.suboids.strength, battle.advanced.winner-losses]
    - ixians take-losses: {arrakeen: 4}
      refused: [ixians.suboids.strength, battle.advanced.winner-losses]
    - expect: {ixians: {tanks: {elite: 1}, spice: 4}}
  an unsupported 2 may be four Suboids:
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - ixians take-losses: {arrakeen: 4}
    - expect: {ixians: {board.arrakeen.ixians: {elite: 1}, spice: 5}}
  or the Cyborg and two:
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - ixians take-losses: {arrakeen: {regular: 2, elite: 1}}
    - expect: {ixians: {board.arrakeen.ixians: 2, spice: 5}}
