title: In Basic a Karama before the plans makes each Cyborg worth 1, and they are still Cyborgs
cites:
  - ixians.karama.cyborgs: ix-tleilaxu p12
  - ixians.suboids.strength: ix-tleilaxu p9
start:
  game: basic
  factions: {ixians: 8, atreides: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 2, elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
branches:
  the four forces make 3 at most:
    - emperor karama: {cancel: ixian-cyborgs}
    - ixians plan: {leader: cammar-pilru, dial: 4}
      refused: ixians.karama.cyborgs
    - ixians plan: {leader: cammar-pilru, dial: 3}
    - atreides plan: {leader: gurney-halleck}
    - expect: {ixians: {battle.winner: ixians, tanks: {regular: 2, elite: 2}}}
  a Suboid is still a half:
    - emperor karama: {cancel: ixian-cyborgs}
    - ixians plan: {leader: ctair-pilru, dial: 1.5}
    - atreides plan: {leader: duncan-idaho}
    - expect: {ixians: {tanks: {regular: 1, elite: 1}}}
  one Cyborg does not pay for a dial of 2:
    - emperor karama: {cancel: ixian-cyborgs}
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - atreides plan: {leader: duncan-idaho}
    - ixians take-losses: {arrakeen: {elite: 1}}
      refused: [ixians.karama.cyborgs, ixians.dial-basic]
  Suboids are still exchanged for them:
    - emperor karama: {cancel: ixian-cyborgs}
    - ixians plan: {leader: ctair-pilru, dial: 2}
    - atreides plan: {leader: duncan-idaho}
    - ixians take-losses: {arrakeen: {elite: 2}}
    - ixians replace-cyborgs: 2
    - expect: {ixians: {board.arrakeen.ixians: {elite: 2}, tanks: 2}}
  after the plans it is too late:
    - ixians plan: {leader: ctair-pilru, dial: 4}
    - atreides plan: {leader: duncan-idaho}
    - emperor karama: {cancel: ixian-cyborgs}
      refused: [ixians.karama.cyborgs, karama.cancel.battle-deadline]
  one Suboid pays for a dial of a half:
    - emperor karama: {cancel: ixian-cyborgs}
    - ixians plan: {leader: kailea-vernius, dial: 0.5}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        ixians: {battle.winner: ixians, tanks: 1}
