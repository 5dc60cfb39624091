title: The special Karama revives a leader before or after the turn's ordinary one, and leaves the free force alone
cites:
  - emperor.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {emperor: [karama], atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: revival, faction: emperor}  # 10 - 5 spice
branches:
  after:
    - emperor revive: {leader: bashar}
    - emperor special-karama: {leader: hasimir-fenring}
    - expect:
        emperor: {leaders: [bashar, hasimir-fenring], spice: 3}
  before:
    - emperor special-karama: {leader: hasimir-fenring}
    - emperor revive: {leader: bashar}
    - expect:
        emperor: {leaders: [bashar, hasimir-fenring], spice: 3}
  forces first, then the free one and a leader:
    - emperor special-karama: {forces: 3}
    - emperor revive: {forces: 1, leader: bashar}
    - expect:
        emperor: {tanks: 1, spice: 3}
