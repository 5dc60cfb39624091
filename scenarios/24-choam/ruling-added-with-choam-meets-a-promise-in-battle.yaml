title: Under the ruling added-with-choam a card that is promised for a battle and stopped by Kull Wahad stays in hand
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [truthtrance]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - until: {prompt: see-plan}
branches:
  a promised karama is stopped:
    - emperor truthtrance: {ask: atreides, whether: {will-play: karama}}
    - atreides answer: yes
    - atreides special-karama: {see: choam}
    - choam kull-wahad
    - choam plan: {leader: lady-jalma}
    - atreides plan: {leader: thufir-hawat}
    - until: collection
    - expect:
        atreides: {hand: [karama], battle.winner: atreides}
