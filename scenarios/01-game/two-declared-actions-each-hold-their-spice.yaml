title: A waiting gift and a waiting shipment together cannot exceed the Emperor's spice
cites:
  - game.declared-action
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: carthag}
  - until: {prompt: stop-shipment}
  - emperor give: 5
    refused: game.declared-action
  - emperor give: 3
  - until: {prompt: cancel-emperor-gift}
  - emperor bribe: {to: guild, spice: 2}
    refused: game.declared-action
  - emperor bribe: {to: guild, spice: 1}
  - emperor done
  - expect:
      emperor: {spice: 0, board.carthag.emperor: 6}
