title: The price of a shipment does not depend on who is there, on the shipper's city or on the turn
cites:
  - shipment.cost: rulebook p9
  - shipment.payee: rulebook p9
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, bene-gesserit: 14}
  turns: 3
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 2, from: carthag, to: rim-wall-west}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 3, phase: shipment, faction: harkonnen}
branches:
  its own city:
    - harkonnen ship: {forces: 10, to: carthag}
    - expect:
        public: {board.carthag.harkonnen: 18}
        harkonnen: {spice: 0}
        emperor: {spice: 9}
  rock that it holds:
    - harkonnen ship: {forces: 3, to: rim-wall-west}
    - expect:
        harkonnen: {spice: 4}
        emperor: {spice: 9}
  an enemy's sietch:
    - harkonnen ship: {forces: 3, to: habbanya-sietch}
    - expect:
        harkonnen: {spice: 7}
        emperor: {spice: 9}
  the Polar Sink, beside another faction:
    - harkonnen ship: {forces: 1, to: polar-sink}
    - expect:
        harkonnen: {spice: 8}
        bene-gesserit: {spice: 5}
  the Bene Gesserit into a stronghold:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 5, to: sietch-tabr}
    - expect:
        bene-gesserit: {spice: 0, reserves: 14}
  the Bene Gesserit beside their own force:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 3, to: polar-sink}
      refused: [shipment.cost, shipment.payee]
    - bene-gesserit ship: {forces: 2, to: polar-sink}
    - expect:
        bene-gesserit: {spice: 1}
