title: CHOAM's opening income is the same whatever its wealth, alliance or forces, up to the last turn
cites:
  - choam.opening-income: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, emperor: 11, guild: 14}
  turns: 4
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
branches:
  rich, on the last turn:
    - until: {turn: 2, prompt: nexus}
    - until: {turn: 4, prompt: charity}
    - expect:
        choam: {spice: 26}  # 2 + 4 * 6
  allied:
    - until: {turn: 2, prompt: nexus}
    - choam ally: emperor
    - emperor ally: choam
    - until: {prompt: charity}
    - expect:
        choam: {spice: 14}  # 2 + 6 + 6
        emperor: {spice: 10}
  holding a stronghold:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 3, to: habbanya-sietch}
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: charity}
    - expect:
        choam: {spice: 11}  # 2 + 6 - 3 + 6
  with no spice, and forces in the tanks:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 4, to: meridian@2}
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: charity}
    - expect:
        choam: {spice: 6, tanks: 4}
