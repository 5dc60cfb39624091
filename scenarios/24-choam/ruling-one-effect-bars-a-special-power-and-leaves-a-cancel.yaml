title: Under the ruling one-effect a stopped special power is barred against every shipment of the phase, and the Karama may do something else
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, emperor: 11, guild: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-duration: one-effect}
  deal:
    hands: {choam: [kull-wahad], guild: [karama]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - guild special-karama: {stop: choam}
  - choam kull-wahad
  - choam done
branches:
  another shipper:
    - emperor ship: {forces: 1, to: arrakeen}
    - guild special-karama: {stop: emperor}
      refused: choam.worthless.kull-wahad
  another purpose:
    - until: {phase: shipment, faction: emperor}
    - guild karama: {ship: emperor}
    - emperor ship: {forces: 4, to: arrakeen}
    - expect:
        emperor: {spice: 8}
        guild: {hand: []}
