title: The Tleilaxu see an executed captive although another leader of that faction is a kept captive
cites:
  - tleilaxu.sees-executed
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  blind: [burseg, caid]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: imperial-basin, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: imperial-basin, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - harkonnen captive: kill
  - expect: {tleilaxu: {factions.emperor.dead-leaders: [hasimir-fenring, caid], factions.emperor.leaders: hidden}}
