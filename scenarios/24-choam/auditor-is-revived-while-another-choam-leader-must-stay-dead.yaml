title: The Auditor is revived while another CHOAM leader must stay dead
cites:
  - choam.auditor.revival: choam-richese p8
  - revival.leader-eligibility: rulebook p9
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
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: lady-jalma}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: revival, faction: choam}
  - choam revive: {leader: lady-jalma}
    refused: revival.leader-eligibility
  - choam revive: {leader: auditor}
  - expect:
      choam: {spice: 10, dead-leaders: [lady-jalma]}
