title: An ordinary ally can neither give spice nor pay for a revival (Basic)
cites:
  - alliance.no-other-funding: faq-2020 p2
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
deal:
  spice: [broken-land, shai-hulud]
steps:
  - until: {prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 9  # 1 is left
  - until: {phase: revival, faction: atreides}
  - harkonnen permit: {spice: 5}
  - harkonnen give: 2
    refused: alliance.no-other-funding
  - harkonnen revive-ally: 1
    refused: alliance.no-other-funding
  - atreides revive: {forces: 3}
    refused: [revival.paid, alliance.no-other-funding]
  - atreides revive: {forces: 2}
  - expect:
      atreides: {spice: 1, tanks: 5}
      harkonnen: {spice: 7}
