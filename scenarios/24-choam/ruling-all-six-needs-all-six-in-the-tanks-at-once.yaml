# The Auditor counts as a sixth leader, and leader revival opens only when no leader is left to use.
title: Under the ruling all-six the Auditor is revived at any time, but while it lives the other five cannot be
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
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: lady-jalma}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {leader: auditor}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - choam move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: rajiv-londine}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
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
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: frankos-aru}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 4, phase: revival, faction: choam}
  - choam revive: {leader: frankos-aru}
    refused: revival.leader-eligibility
  - expect:
      choam: {leaders: [auditor]}
