title: A group enters, crosses and leaves ground outside the strongholds however many enemies hold it
cites:
  - movement.through-enemies: rulebook p9
start:
  game: [basic, advanced]
  factions: [emperor, harkonnen, guild, atreides]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  crossing the imperial basin:
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: harg-pass@4}
    - expect:
        public: {board.harg-pass@4.atreides: 2}
  crossing the polar sink:
    - emperor ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: wind-pass@16}
    - expect:
        public: {board.wind-pass@16.atreides: 2}
  crossing rock:
    - emperor ship: {forces: 1, to: shield-wall@8}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: shield-wall@8}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: shield-wall@8}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: pasty-mesa@8}
    - expect:
        public: {board.pasty-mesa@8.atreides: 2}
  entering sand:
    - emperor ship: {forces: 1, to: old-gap@10}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: old-gap@10}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: old-gap@10}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: old-gap@10}
    - expect:
        public: {board.old-gap@10.atreides: 2}
  leaving rock:
    - emperor ship: {forces: 1, to: pasty-mesa@6}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: pasty-mesa@6}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: pasty-mesa@6}
    - atreides move: {forces: 2, from: pasty-mesa@6, to: red-chasm}
    - expect:
        public: {board.red-chasm.atreides: 2}
