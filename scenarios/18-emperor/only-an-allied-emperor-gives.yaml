title: The Emperor has nobody to give to before allying, and the ally cannot give back
cites:
  - emperor.ally.gift: faq-2020 p5
  - alliance.no-other-funding: faq-2020 p2
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - emperor give: 1
    refused: emperor.ally.gift
  - emperor ally: atreides
  - atreides ally: emperor
  - atreides give: 1
    refused: alliance.no-other-funding
  - emperor give: 1
  - expect:
      emperor: {spice: 9}
      atreides: {spice: 11}
