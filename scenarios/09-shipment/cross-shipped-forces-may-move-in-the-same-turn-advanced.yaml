title: Forces that the Guild or its ally has just cross-shipped may make that turn's move (Advanced)
cites:
  - shipment.then-move: rulebook p9
from: ../openings/four-factions-meet-in-a-nexus-advanced.yaml
steps:
  - guild ally: harkonnen
  - harkonnen ally: guild
branches:
  the Guild:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 3, from: tueks-sietch, to: polar-sink}
    - guild move: {forces: 3, from: polar-sink, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.guild: 3, board.polar-sink.guild: 0}
  its ally:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 3, from: carthag, to: polar-sink}
    - harkonnen move: {forces: 3, from: polar-sink, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin.harkonnen: 3, board.polar-sink.harkonnen: 0}
