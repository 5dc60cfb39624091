title: The Emperor cannot spend or give again the spice of a gift that is waiting
cites:
  - game.declared-action
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
steps:
  - emperor give: 6
  - until: {prompt: cancel-emperor-gift}
  - emperor bribe: {to: guild, spice: 5}
    refused: game.declared-action
  - emperor give: 5
    refused: game.declared-action
  - emperor bribe: {to: guild, spice: 4}
  - until: bidding
  - expect:
      emperor: {spice: 0}
      atreides: {spice: 18}
