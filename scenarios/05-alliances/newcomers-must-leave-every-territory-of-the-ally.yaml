title: Under later-mover, forces shipped to an ally are lost unless they move to a territory without the ally
cites:
  - alliance.ship-through: faq-2020 p2
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  rulings: {ally-separation: later-mover}
  deal:
    spice: [broken-land, red-chasm, shai-hulud]
    storm: [1]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 2, from: carthag, to: imperial-basin@10}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: imperial-basin@10}
branches:
  they stay:
    - emperor done
    - expect:
        public: {board.imperial-basin.emperor: 0, factions.emperor.tanks: 2}
  they change sector:
    - emperor move: {forces: 2, from: imperial-basin@10, to: imperial-basin@11}
    - emperor done
    - expect:
        public: {board.imperial-basin.emperor: 0, factions.emperor.tanks: 2}
  they go to another territory of the ally:
    - emperor move: {forces: 2, from: imperial-basin@10, to: carthag}
    - emperor done
    - expect:
        public: {board.carthag.emperor: 0, factions.emperor.tanks: 2}
