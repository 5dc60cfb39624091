title: Everyone sees the Fremen's reserves, and which forces are starred wherever they are
cites:
  - secrecy.public-state
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 1, elite: 2}, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 1}, to: cielago-north@2}
  - expect:
      guild:
        factions.fremen.reserves: {regular: 6, elite: 1}
        board.the-great-flat.fremen: {regular: 1, elite: 2}
        factions.emperor.reserves: {regular: 14, elite: 4}
  - until: {turn: 2, phase: revival, faction: emperor}
  - expect:
      guild: {factions.emperor.tanks: {regular: 1, elite: 1}}
  - emperor revive: {forces: {elite: 1}}
  - expect:
      guild: {factions.emperor.tanks: 1, factions.emperor.reserves: {regular: 14, elite: 5}}
