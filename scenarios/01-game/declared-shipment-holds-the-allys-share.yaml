title: An ally can neither spend nor give away its share of a shipment that is waiting
cites:
  - game.declared-action
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - emperor permit: {spice: 6}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 8, to: carthag, ally: 6}
  - until: {prompt: stop-shipment}
branches:
  a bribe:
    - emperor bribe: {to: guild, spice: 5}
      refused: game.declared-action
    - emperor bribe: {to: guild, spice: 4}
    - atreides done
    - expect:
        emperor: {spice: 0, board.carthag.atreides: 8}
  a gift:
    - emperor give: 5
      refused: game.declared-action
  a lower offer:
    - emperor permit: {spice: 5}
      refused: game.declared-action
  the shipper's own part:
    - atreides bribe: {to: guild, spice: 11}  # they have 10 + 2, and owe 2
      refused: game.declared-action
