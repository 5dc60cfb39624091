title: Under the ruling basic-only a Karama cannot weaken Cyborgs in Advanced
cites:
  - ixians.karama.cyborgs: ix-tleilaxu p12
  - ixians.cyborgs.strength: ix-tleilaxu p9
start:
  game: advanced
  factions: {ixians: 8, atreides: 11}
  rulings: {cyborg-karama-in-advanced: basic-only}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides karama: {cancel: ixian-cyborgs}
    refused: ixians.karama.cyborgs
  - atreides plan: {leader: gurney-halleck}
  - ixians plan: {leader: cammar-pilru, dial: 4, spice: 2}
  - expect: {public: {battle.winner: ixians}}
