title: Attacking Harkonnen cannot capture an Auditor who stayed out of the battle
cites:
  - choam.auditor.immunities: choam-richese p8
start:
  game: advanced
  factions: {harkonnen: 8, choam: 11}
  deal:
    traitors: {harkonnen: [duke-verdun]}
    blind: [any]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: choam}
  - harkonnen plan: {leader: feyd-rautha}
branches:
  after a win by strength:
    - choam plan: {leader: viscount-tull}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [duke-verdun]}
  after a win by traitor:
    - choam plan: {leader: duke-verdun}
    - harkonnen call-traitor
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [frankos-aru]}
