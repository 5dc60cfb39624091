title: The Kwisatz Haderach serves the allied Atreides, but not their ally
cites:
  - atreides.kwisatz-haderach.bonus: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  spice: [red-chasm, sihaya-ridge, old-gap, hagga-basin, shai-hulud]
steps:
  - until: {turn: 3, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
branches:
  the Atreides:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: battle
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: gurney-halleck, kwisatz-haderach: true}
    - guild plan: {leader: staban-tuek}
    - expect:
        public: {battle.winner: atreides}
  the ally:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: battle
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: beast-rabban, kwisatz-haderach: true}
      refused: [atreides.kwisatz-haderach.bonus, atreides.kwisatz-haderach.activation, alliance.abilities]
