title: A bribe paid before allying is kept, and another is possible once the alliance is broken
cites:
  - bribes.who: revised-2.3 p14
  - bribes.escrow: faq-2020 p9
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides bribe: {to: harkonnen, spice: 2}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - atreides bribe: {to: harkonnen, spice: 1}
    refused: bribes.who
branches:
  the alliance stands:
    - until: {turn: 3, phase: storm}
    - expect:
        harkonnen: {spice: 12}
        atreides: {spice: 8}
  it is broken:
    - harkonnen break-alliance
    - atreides bribe: {to: harkonnen, spice: 1}
    - expect:
        harkonnen: {bribes: 3}
