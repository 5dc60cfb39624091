title: The Kwisatz Haderach serves in one territory a turn, and anywhere on the next
cites:
  - atreides.kwisatz-haderach.one-territory: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
    refused: atreides.kwisatz-haderach.one-territory
  - atreides plan: {leader: lady-jessica}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      public: {battle.winner: atreides}
