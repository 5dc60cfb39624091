title: The aggressor picks either battle first and stays aggressor after losing it
cites:
  - battle.aggressor-chooses: rulebook p10
  - battle.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: guild}
    refused: [battle.aggressor-chooses, battle.required]
branches:
  Carthag first:
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.in: carthag, prompt: {name: fight, factions: [atreides]}, board.tueks-sietch: {atreides: 4, guild: 5}}
  the sietch first:
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: duncan-idaho}
    - guild plan: {leader: staban-tuek}
    - expect:
        public: {battle.in: tueks-sietch, prompt: {name: fight, factions: [atreides]}, board.carthag: {atreides: 4, harkonnen: 10}}
