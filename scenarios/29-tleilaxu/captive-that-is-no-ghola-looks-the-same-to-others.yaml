title: A captive of the Tleilaxu's own leaders looks to others as a captured ghola does
cites:
  - harkonnen.capture: rulebook p17
  - harkonnen.capture.execute: rulebook p17
from: ../openings/ghola-of-thufir-hawat-faces-the-harkonnen.yaml
deal:
  blind: [wykk]
steps:
  - tleilaxu plan: {leader: wykk}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
branches:
  executed, and the Emperor looks at the Atreides:
    - harkonnen captive: kill
    - expect: {emperor: {factions.atreides.dead-leaders: hidden, factions.tleilaxu.dead-leaders: hidden}}
  kept, and the Atreides try to field their lost leader:
    - harkonnen captive: keep
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: imperial-basin, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
      refused: tleilaxu.gholas.owner
      without: [harkonnen.capture]
  kept, and the Tleilaxu try to field the captive:
    - harkonnen captive: keep
    - until: {turn: 3, phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: battle, faction: tleilaxu}
    - tleilaxu fight: {in: imperial-basin, against: harkonnen}
    - tleilaxu plan: {leader: wykk}
      refused: harkonnen.capture
