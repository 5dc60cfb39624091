title: The Auditor is left out of the Harkonnen draw
notes: The draw is left open on purpose. It takes the alphabetically first leader, which would be the Auditor.
cites:
  - choam.auditor.immunities: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11}
  deal:
    blind: [any]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - harkonnen captive: keep
  - expect:
      harkonnen: {captives: [duke-verdun]}
      choam: {leaders: [auditor, frankos-aru, lady-jalma, rajiv-londine, viscount-tull]}
