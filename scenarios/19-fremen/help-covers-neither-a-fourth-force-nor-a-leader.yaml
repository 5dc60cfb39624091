title: The Fremen's help has no part in their ally's fourth force or in its leader, so a Karama cannot stop those through it
cites:
  - fremen.ally.revival: rulebook p16
  - choam.revival: revised-2.3 p27
  - choam.auditor.revival: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, fremen: 14}
  deal:
    hands: {atreides: [crysknife], fremen: [shield]}
    treachery: [karama]
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: arrakeen}  # 2 + 6 - 4 = 4 spice
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: choam
  - choam ally: fremen
  - until: {phase: revival, faction: choam}  # 4 + 6 = 10 spice
branches:
  a fourth force:
    - choam revive: {forces: 3}
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 1}
    - atreides karama: {cancel: fremen-ally-help}
      refused: karama.cancel
    - expect:
        choam: {spice: 9, tanks: 0}  # three free, one at 1
  a leader:
    - choam revive: {forces: 1}
    - until: {phase: revival, faction: choam}
    - choam revive: {leader: auditor}
    - atreides karama: {cancel: fremen-ally-help}
      refused: karama.cancel
    - expect:
        choam: {spice: 8, tanks: 3, dead-leaders: []}  # one free, the Auditor at 2
