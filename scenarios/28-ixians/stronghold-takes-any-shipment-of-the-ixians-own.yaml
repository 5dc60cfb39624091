title: Ixians ship into their stronghold by an ally's means too, and the Guild's other ally does not
cites:
  - mobile-stronghold.ship: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11, guild: 14, richese: 17}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
branches:
  allied to the Guild, they cross-ship in:
    - ixians ally: guild
    - guild ally: ixians
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 2, from: carthag, to: hidden-mobile-stronghold}
    - expect:
        public: {board.hidden-mobile-stronghold.ixians: {regular: 5, elite: 3}, board.carthag.ixians: 0}
  and out:
    - ixians ally: guild
    - guild ally: ixians
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: {elite: 2}, from: hidden-mobile-stronghold, to: sietch-tabr}
    - expect:
        public: {board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 1}, board.sietch-tabr.ixians: {elite: 2}}
  allied to Richese, they ship in by its token:
    - ixians ally: richese
    - richese ally: ixians
    - until: {phase: shipment, faction: ixians}
    - richese permit: {no-field: 3}
    - ixians ship: {no-field: 3, to: hidden-mobile-stronghold}
    - expect:
        public: {board.hidden-mobile-stronghold.ixians: {regular: 6, elite: 3}}
  the Emperor, allied to the Guild, does not cross-ship in:
    - emperor ally: guild
    - guild ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, from: habbanya-sietch, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
  nor ship in by Richese's token:
    - emperor ally: richese
    - richese ally: emperor
    - until: {phase: shipment, faction: emperor}
    - richese permit: {no-field: 3}
    - emperor ship: {no-field: 3, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
