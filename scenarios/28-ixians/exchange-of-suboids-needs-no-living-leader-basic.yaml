title: In Basic, winning Ixians exchange Suboids for lost Cyborgs whatever became of their leader or Cheap Hero
cites:
  - ixians.suboids.replace-cyborgs
start:
  game: basic
  factions: {ixians: 8, atreides: 11}
  deal:
    hands: {ixians: [cheap-hero], atreides: [crysknife]}
    traitors: {ixians: [gurney-halleck]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 3, elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
branches:
  the leader is killed:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - ixians replace-cyborgs: 2
    - expect:
        ixians: {dead-leaders: [ctair-pilru], board.arrakeen.ixians: {regular: 1, elite: 2}, tanks: 2}
  a Cheap Hero leads:
    - ixians plan: {leader: cheap-hero, dial: 4}
    - atreides plan: {leader: duncan-idaho}
    - ixians replace-cyborgs: 2
    - expect:
        ixians: {board.arrakeen.ixians: {regular: 1, elite: 2}, tanks: 2}
  the Cheap Hero is killed:
    - ixians plan: {leader: cheap-hero, dial: 4}
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - ixians replace-cyborgs: 2
    - expect:
        ixians: {board.arrakeen.ixians: {regular: 1, elite: 2}, tanks: 2}
  the win is a tie:
    - ixians plan: {leader: cammar-pilru, dial: 4}
    - atreides plan: {leader: thufir-hawat}
    - ixians replace-cyborgs: 2
    - expect:
        ixians: {board.arrakeen.ixians: {regular: 1, elite: 2}, tanks: 2}
  a win by a traitor costs no Cyborg:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - atreides plan: {leader: gurney-halleck}
    - ixians call-traitor
    - ixians replace-cyborgs: 1
      refused: [ixians.suboids.replace-cyborgs, ixians.suboids.replace-limits]
    - expect:
        ixians: {board.arrakeen.ixians: {regular: 3, elite: 2}, tanks: 0}
  a win that costs every force leaves no Suboid:
    - ixians plan: {leader: ctair-pilru, dial: 5.5}
    - atreides plan: {leader: duncan-idaho}
    - ixians replace-cyborgs: 1
      refused: [ixians.suboids.replace-cyborgs, ixians.suboids.replace-limits]
    - expect:
        ixians: {battle.winner: ixians, tanks: {regular: 3, elite: 2}}
