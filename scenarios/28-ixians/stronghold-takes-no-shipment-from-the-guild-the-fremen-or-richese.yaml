title: No kind of shipment brings another faction into the stronghold
cites:
  - mobile-stronghold.ship: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {guild: 2, fremen: 5, richese: 8, tleilaxu: 11, bene-gesserit: 14, ixians: 17}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: the-great-flat
branches:
  the Guild, from reserves or across the map:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
    - guild ship: {forces: 2, from: tueks-sietch, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
  Fremen reserves, though it points at the Great Flat:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
  a No-Field token, which may walk in instead:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
    - richese ship: {no-field: 3, to: the-great-flat}
    - richese move: {no-field: true, from: the-great-flat, to: hidden-mobile-stronghold}
    - expect:
        public: {factions.richese.no-field.at: hidden-mobile-stronghold}
  the Tleilaxu:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 2, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
  the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
