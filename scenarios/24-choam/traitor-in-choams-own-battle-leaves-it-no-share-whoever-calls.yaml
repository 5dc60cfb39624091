title: A traitor in CHOAM's own battle leaves it no share, whoever calls
cites:
  - choam.forces.traitor: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    traitors: {choam: [duncan-idaho], atreides: [viscount-tull]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull, dial: 2, spice: 2}
  - atreides plan: {leader: duncan-idaho, dial: 4, spice: 4}
branches:
  choam calls:
    - choam call-traitor
    - expect:  # 6 + 2 for the traitor
        choam: {spice: 8}
        atreides: {spice: 6}
  choam is betrayed:
    - atreides call-traitor
    - expect:
        choam: {spice: 4}
        atreides: {spice: 12}
  both call:
    - choam call-traitor
    - atreides call-traitor
    - expect:
        choam: {spice: 4}
        atreides: {spice: 6}
