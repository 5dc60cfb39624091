title: The count of losses stays hidden from an ally, and after the seventh
cites:
  - atreides.kwisatz-haderach.secret-count
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  spice: [red-chasm, sihaya-ridge, old-gap, hagga-basin, shai-hulud]
steps:
  - expect:
      harkonnen: {factions.atreides: {battle-losses: hidden, kwisatz-haderach: hidden}}
  - until: {turn: 3, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: charity
  - expect:
      atreides: {battle-losses: 7}
      guild: {factions.atreides: {battle-losses: hidden, kwisatz-haderach: hidden}}
