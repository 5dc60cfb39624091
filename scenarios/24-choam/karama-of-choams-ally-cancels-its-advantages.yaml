title: A Karama played by CHOAM's own ally stops its income, a sale, Inflation or its revival terms
cites:
  - choam.karama.charity: choam-richese p12
  - choam.karama.treachery: choam-richese p12
  - choam.karama.inflation: choam-richese p12
  - choam.karama.revival: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [kulon], emperor: [karama]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: meridian@2}  # 2 + 6 - 4 = 4 spice
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
branches:
  income:
    - until: {prompt: cancel-choam-charity}
    - emperor karama: {cancel: choam-charity}
    - expect:
        choam: {spice: 4}
  a sale:
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - emperor karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 4, hand: [kulon]}
  inflation:
    - until: {prompt: inflation}
    - choam inflation: double
    - emperor karama: {cancel: choam-inflation}
    - until: {turn: 3, phase: storm}
    - expect:
        choam: {inflation: none}
  revival:
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 2}
    - emperor karama: {cancel: choam-revival}
    - choam revive: {forces: 2}
    - expect:
        choam: {spice: 6, tanks: 0}  # 4 + 6 - 4
