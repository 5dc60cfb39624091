title: CHOAM pays the charity of its ally as of a rival, and the whole of a doubled claim
cites:
  - choam.pays-charity: choam-richese p7
  - choam.inflation.double: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: polar-sink}  # no spice left
branches:
  an ally:
    - until: {turn: 2, prompt: nexus}
    - choam ally: emperor
    - emperor ally: choam
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - expect:
        choam: {spice: 12}  # 8 + 6 - 2
        emperor: {spice: 2}
  the ally of a third faction:
    - until: {turn: 2, prompt: nexus}
    - atreides ally: emperor
    - emperor ally: atreides
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - expect:
        choam: {spice: 12}  # 8 + 6 - 2
        emperor: {spice: 2}
  a rival under double:
    - until: {prompt: inflation}
    - choam inflation: double
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - expect:
        choam: {spice: 16}  # 8 + 12 - 4
        emperor: {spice: 4}
  an ally under double:
    - until: {prompt: inflation}
    - choam inflation: double
    - until: {turn: 2, prompt: nexus}
    - choam ally: emperor
    - emperor ally: choam
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - expect:
        choam: {spice: 16}  # 8 + 12 - 4
        emperor: {spice: 4}
