title: CHOAM's share counts what its ally pays from its own spice, whoever wins, and comes for each battle
cites:
  - choam.forces.income: revised-2.3 p27
  - choam.forces.own-spice: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}  # CHOAM has 2 + 8 + 8 = 18 spice
branches:
  the ally wins:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: hasimir-fenring, dial: 4, spice: 4}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
    - expect:
        choam: {spice: 21}  # 18 + (4 + 2) / 2
  the ally loses:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 4, spice: 4}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
    - expect:
        choam: {spice: 21}  # 18 + (4 + 2) / 2
  choam pays half:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - choam permit: {spice: 2}
    - emperor plan: {leader: bashar, dial: 4, spice: 4, ally: 2}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
    - expect:
        choam: {spice: 18}  # 18 - 2 + (2 + 2) / 2
  choam pays all:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - choam permit: {spice: 4}
    - emperor plan: {leader: hasimir-fenring, dial: 4, spice: 4, ally: 4}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: collection
    - expect:
        choam: {spice: 15}  # 18 - 4 + 2 / 2
  two battles:
    - emperor move: {forces: 2, from: arrakeen, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 1, spice: 1}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: caid, dial: 2, spice: 2}
    - harkonnen plan: {leader: feyd-rautha, dial: 3, spice: 3}
    - until: collection
    - expect:
        choam: {spice: 21}  # 18 + 1 + 2, each battle rounded down by itself
