title: Five dead ordinary leaders open CHOAM's leader revival, and the Auditor uses up the one revival of the turn
cites:
  - choam.auditor.revival: choam-richese p8
  - revival.leader-one-per-turn: rulebook p9
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14}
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
branches:
  the auditor lives and the five are dead:
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: viscount-tull}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 4, phase: revival, faction: choam}
    - choam revive: {leader: frankos-aru}
    - expect:
        choam: {leaders: [auditor, frankos-aru]}
  a dead auditor is not a fifth:
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {turn: 4, phase: revival, faction: choam}
    - choam revive: {leader: frankos-aru}
      refused: revival.leader-eligibility
  all six are dead:
    - choam move: {forces: 1, from: arrakeen, to: carthag}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: viscount-tull}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: carthag, against: harkonnen}
    - choam plan: {leader: auditor}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - until: {turn: 4, phase: revival, faction: choam}
    - choam revive: {leader: auditor}
    - choam revive: {leader: frankos-aru}
      refused: revival.leader-one-per-turn
    - expect:
        choam: {leaders: [auditor]}
