title: Prescience works for Atreides who are attacked outside a stronghold with no spice, whatever the opponent fields
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, guild: 14}
  turns: 1
  deal:
    hands: {emperor: [cheap-hero]}
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 10
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: imperial-basin@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: imperial-basin@10}
  - until: {prompt: fight}
  - emperor fight: {in: imperial-basin, against: atreides}
branches:
  a Cheap Hero is disclosed as the leader:
    - atreides prescience: leader
    - emperor disclose: cheap-hero
    - emperor plan: {leader: caid}
      refused: atreides.prescience
    - expect:
        atreides: {battle.plans.emperor.leader: cheap-hero}
        guild: {battle.plans.emperor.leader: hidden}
  a dial binds both ways:
    - atreides prescience: dial
    - emperor disclose: 1
    - emperor plan: {leader: caid, dial: 0}
      refused: atreides.prescience
    - emperor plan: {leader: caid, dial: 2}
      refused: atreides.prescience
  a dial of nothing binds too:
    - atreides prescience: dial
    - emperor disclose: 0
    - emperor plan: {leader: caid, dial: 1}
      refused: atreides.prescience
