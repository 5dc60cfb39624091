title: The Guild may cross-ship out of the stronghold or return from it to reserves, and the Ixians alone may not
cites:
  - mobile-stronghold.ship: ix-tleilaxu p9
  - guild.cross-ship: rulebook p19
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: pasty-mesa@5
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 2, from: hidden-mobile-stronghold, to: carthag}
    refused: [shipment.one-way, guild.cross-ship, guild.ally.shipping]
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: false-wall-south@5}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: pasty-mesa@5}  # 5 - 2
  - guild move: {forces: 2, from: pasty-mesa@5, to: hidden-mobile-stronghold}
  - until: {turn: 2, phase: shipment, faction: guild}
branches:
  to a far stronghold:
    - guild ship: {forces: 2, from: hidden-mobile-stronghold, to: carthag}
    - expect:
        public: {board.hidden-mobile-stronghold.guild: 0, board.carthag.guild: 2}
  to reserves:
    - guild ship: {forces: 2, from: hidden-mobile-stronghold, to: reserves}
    - expect:
        public: {board.hidden-mobile-stronghold.guild: 0, factions.guild.reserves: 15}
