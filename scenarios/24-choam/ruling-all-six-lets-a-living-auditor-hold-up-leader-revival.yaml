title: Under the ruling all-six CHOAM's five dead leaders cannot be revived until the Auditor has died too
cites:
  - revival.leader-eligibility: rulebook p9
  - choam.auditor.revival: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  rulings: {auditor-revival-cycle: all-six}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - choam move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: frankos-aru}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: lady-jalma}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - choam move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: rajiv-londine}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: duke-verdun}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - choam move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor}
branches:
  the auditor lives:
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 4, phase: revival, faction: choam}
    - choam revive: {leader: frankos-aru}
      refused: revival.leader-eligibility
  all six are dead:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - until: {turn: 4, phase: revival, faction: choam}
    - choam revive: {leader: frankos-aru}
    - expect:
        choam: {leaders: [frankos-aru]}
  the revived auditor holds nobody up:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - until: {turn: 4, phase: revival, faction: choam}
    - choam revive: {leader: auditor}
    - until: {turn: 5, phase: revival, faction: choam}
    - choam revive: {leader: frankos-aru}
    - expect:
        choam: {leaders: [auditor, frankos-aru]}
