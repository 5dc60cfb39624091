title: With CHOAM's income stopped under Double, the bank pays every claim twice over, CHOAM's own and its ally's included
cites:
  - choam.karama.charity: choam-richese p12
  - choam.own-claim: rulebook p8
  - choam.inflation.double: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 7, to: habbanya-sietch}  # 1 spice left
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: polar-sink}  # none left
  - until: {prompt: inflation}
  - choam inflation: double
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {prompt: cancel-choam-charity}
  - atreides karama: {cancel: choam-charity}
  - choam claim-charity
  - until: {phase: charity, faction: emperor}
  - emperor claim-charity
  - expect:
      choam: {spice: 3}
      emperor: {spice: 4}
