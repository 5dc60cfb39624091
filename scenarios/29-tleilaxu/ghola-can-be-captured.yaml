title: A captured ghola goes back to the Tleilaxu alive, and to its first owner dead
cites:
  - tleilaxu.gholas.capture
from: ../openings/ghola-of-thufir-hawat-faces-the-harkonnen.yaml
deal:
  blind: [thufir-hawat]
  treachery: [stunner]
steps:
  - tleilaxu plan: {leader: wykk}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
branches:
  released after one battle:
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [thufir-hawat]}
        tleilaxu: {gholas: []}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: imperial-basin, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: thufir-hawat}
    - until: collection
    - expect:
        harkonnen: {captives: []}
        tleilaxu: {gholas: [thufir-hawat]}
        atreides: {leaders: [lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
  killed in that battle:
    - harkonnen captive: keep
    - until: {turn: 3, phase: bidding, faction: emperor}
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: imperial-basin, against: harkonnen}
    - emperor plan: {leader: bashar, weapon: stunner}
    - harkonnen plan: {leader: thufir-hawat}
    - expect:
        tleilaxu: {gholas: [], dead-leaders: [master-zaaf, blin]}
        atreides: {dead-leaders: [thufir-hawat], face-down-leaders: [thufir-hawat]}
  executed:
    - harkonnen captive: kill
    - expect:
        harkonnen: {spice: 15, captives: []}
        tleilaxu: {gholas: [], dead-leaders: [master-zaaf, blin]}
        atreides: {dead-leaders: [thufir-hawat], face-down-leaders: [thufir-hawat]}
