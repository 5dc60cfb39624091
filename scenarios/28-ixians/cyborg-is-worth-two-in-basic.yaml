title: In Basic a Cyborg is worth 2, when dialing and when taking losses
cites:
  - ixians.cyborgs.strength: ix-tleilaxu p9
start:
  game: basic
  factions: {ixians: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
branches:
  two dial 4, and tie with 5:
    - ixians plan: {leader: cammar-pilru, dial: 4}
    - atreides plan: {leader: duncan-idaho, dial: 3}
    - expect: {ixians: {battle.winner: ixians, tanks: {elite: 2}, spice: 8}}
  they lose to 6:
    - ixians plan: {leader: cammar-pilru, dial: 4}
    - atreides plan: {leader: duncan-idaho, dial: 4}
    - expect: {public: {battle.winner: atreides}}
  a dial of 2 costs one:
    - ixians plan: {leader: cammar-pilru, dial: 2}
    - atreides plan: {leader: duncan-idaho}
    - ixians take-losses: {arrakeen: {elite: 2}}
      refused: [ixians.cyborgs.strength, ixians.dial-basic]
    - expect: {ixians: {tanks: {elite: 1}, board.arrakeen.ixians: {elite: 1}}}
  one cannot count as 1:
    - ixians plan: {leader: cammar-pilru, dial: 1}
      refused: [ixians.cyborgs.strength, ixians.dial-basic]
  two cannot dial 6:
    - ixians plan: {leader: cammar-pilru, dial: 6}
      refused: [ixians.cyborgs.strength, ixians.dial-basic]
