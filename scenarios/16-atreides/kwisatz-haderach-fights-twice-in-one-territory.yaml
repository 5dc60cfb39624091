title: The Kwisatz Haderach may join a second battle in the same territory, with another leader
cites:
  - atreides.kwisatz-haderach.one-territory: rulebook p17
  - atreides.kwisatz-haderach.bonus: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
steps:
  - atreides ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@5}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: gurney-halleck, kwisatz-haderach: true}
  - guild plan: {leader: staban-tuek}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      public: {battle.winner: atreides, board.pasty-mesa: {atreides: 2, harkonnen: 0, guild: 0}}
