title: Allied Atreides use Prescience as an alliance ability in the ally's battle, and as their own in theirs
cites:
  - atreides.prescience: rulebook p17
  - atreides.ally.prescience: rulebook p17
  - alliance.abilities: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
branches:
  their own battle:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides prescience: leader
    - until: {prompt: disclose}
      applies: [atreides.prescience]
      without: [atreides.ally.prescience, alliance.abilities]
    - expect:
        public: {prompt.factions: [guild]}
  the ally's battle:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - atreides prescience: leader
    - until: {prompt: disclose}
      applies: [atreides.ally.prescience, alliance.abilities]
    - expect:
        public: {prompt.factions: [guild]}
