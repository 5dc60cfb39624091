title: The Tleilaxu see which captive the Harkonnen executed, and may take it as a ghola, but do not see one that is kept
cites:
  - tleilaxu.sees-executed
  - tleilaxu.gholas.which
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  blind: [burseg]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: imperial-basin, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
branches:
  executed:
    - harkonnen captive: kill
    - expect:
        tleilaxu: {factions.emperor: {dead-leaders: [hasimir-fenring, burseg], face-down-leaders: [burseg]}}
        atreides: {factions.emperor.dead-leaders: hidden}
        public: {factions.emperor.dead-leaders: hidden}
  executed, and taken as a ghola:
    - harkonnen captive: kill
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: burseg}
    - expect:
        tleilaxu: {spice: 13}
        public: {factions.tleilaxu.gholas: [burseg], factions.emperor.dead-leaders: [hasimir-fenring]}
  not before the Harkonnen have chosen:
    - expect:
        tleilaxu: {prompt.name: captive, factions.harkonnen.captives: hidden, factions.emperor.leaders: hidden}
  kept:
    - harkonnen captive: keep
    - expect:
        tleilaxu: {factions.harkonnen.captives: hidden, factions.emperor.leaders: hidden}
