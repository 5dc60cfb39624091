title: The five Ixian leaders are worth 5, 5, 4, 2 and 1
cites:
  - ixians.leaders
  - battle.leader-bounty
notes: The Atreides kill the leader and win, so they gain its strength in spice.
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11}
  deal:
    hands: {ixians: [kulon], atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: ixians}
  - expect:
      ixians: {leaders: [ctair-pilru, tessia-vernius, dominic-vernius, kailea-vernius, cammar-pilru]}
  - ixians ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - fight: {in: arrakeen, between: [ixians, atreides]}
  - atreides plan: {leader: duncan-idaho, weapon: crysknife}
branches:
  C'tair Pilru:
    - ixians plan: {leader: ctair-pilru}
    - expect: {atreides: {spice: 15}, ixians: {dead-leaders: [ctair-pilru]}}
  Tessia Vernius:
    - ixians plan: {leader: tessia-vernius}
    - expect: {atreides: {spice: 15}, ixians: {dead-leaders: [tessia-vernius]}}
  Dominic Vernius:
    - ixians plan: {leader: dominic-vernius}
    - expect: {atreides: {spice: 14}, ixians: {dead-leaders: [dominic-vernius]}}
  Kailea Vernius:
    - ixians plan: {leader: kailea-vernius}
    - expect: {atreides: {spice: 12}, ixians: {dead-leaders: [kailea-vernius]}}
  Cammar Pilru:
    - ixians plan: {leader: cammar-pilru}
    - expect: {atreides: {spice: 11}, ixians: {dead-leaders: [cammar-pilru]}}
