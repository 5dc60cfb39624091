title: A Suboid is worth one half in both games, and no Karama changes that
cites:
  - ixians.suboids.strength: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {guild: 8, ixians: 11}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 3, to: tueks-sietch}
  - until: {prompt: fight}
  - guild fight: {in: tueks-sietch, against: ixians}
branches:
  one breaks a tie:
    - guild plan: {leader: guild-rep}
    - ixians plan: {leader: cammar-pilru, dial: 0.5}
    - expect: {ixians: {battle.winner: ixians, tanks: 1, board.tueks-sietch.ixians: 2}}
  two only tie with a leader who is stronger by 1:
    - guild plan: {leader: soo-soo-sook}
    - ixians plan: {leader: cammar-pilru, dial: 1}
    - expect: {public: {battle.winner: guild}}
  three beat that leader:
    - guild plan: {leader: soo-soo-sook}
    - ixians plan: {leader: cammar-pilru, dial: 1.5}
    - expect: {ixians: {battle.winner: ixians, tanks: 3}}
  three cannot dial 2:
    - ixians plan: {leader: cammar-pilru, dial: 2}
      refused: ixians.suboids.strength
  a Karama has nothing to cancel before the plans:
    - guild karama: {cancel: ixian-suboids}
      refused: [ixians.suboids.strength, ixians.karama.suboids, karama.cancel]
    - guild karama: {cancel: ixian-cyborgs}
      refused: [ixians.suboids.strength, ixians.karama.cyborgs, karama.cancel]
