title: The Guild's waiting shipment holds its half price, and no more
cites:
  - game.declared-action
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 6, to: carthag}  # 3 of its 5 spice
  - until: {prompt: cancel-half-price}
  - guild bribe: {to: emperor, spice: 3}
    refused: game.declared-action
  - guild bribe: {to: emperor, spice: 2}
  - guild done
  - expect:
      guild: {spice: 0, board.carthag.guild: 6}
