title: With all five dead, a leader comes back for its strength, paid to the bank
cites:
  - revival.leader-eligibility: rulebook p9
  - revival.leader-cost: rulebook p9
  - emperor.leaders
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: hasimir-fenring}  # 6, with 5 spice
    refused: revival.leader-cost
  - emperor revive: {leader: duncan-idaho}
    refused: revival.leader-eligibility
branches:
  Captain Aramsham:
    - emperor revive: {leader: captain-aramsham}
    - expect:
        emperor: {spice: 0, leaders: [captain-aramsham]}
        public: {factions.emperor.dead-leaders: [hasimir-fenring, burseg, caid, bashar]}
  Caid:
    - emperor revive: {leader: caid}
    - expect:
        emperor: {spice: 2, leaders: [caid]}
  Burseg:
    - emperor revive: {leader: burseg}
    - expect:
        emperor: {spice: 2, leaders: [burseg]}
  Bashar:
    - emperor revive: {leader: bashar}
    - expect:
        emperor: {spice: 3, leaders: [bashar]}
  Hasimir Fenring, a turn later:
    - until: {turn: 5, prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {turn: 5, phase: revival, faction: emperor}
    - emperor revive: {leader: hasimir-fenring}
    - expect:
        emperor: {spice: 0, leaders: [hasimir-fenring]}
