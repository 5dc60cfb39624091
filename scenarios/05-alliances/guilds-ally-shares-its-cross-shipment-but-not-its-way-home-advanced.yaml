title: The Guild's ally shares its cross-shipment, but not its shipment back to reserves (Advanced)
cites:
  - alliance.abilities: rulebook p12
  - guild.ally.shipping: rulebook p19
from: ../openings/four-factions-meet-in-a-nexus-advanced.yaml
steps:
  - guild ally: harkonnen
  - harkonnen ally: guild
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, from: carthag, to: reserves}
    refused: guild.ally.shipping
  - harkonnen ship: {forces: 4, from: carthag, to: sietch-tabr}
  - expect:
      harkonnen: {board.sietch-tabr.harkonnen: 4, spice: 10}  # 12 - 4 / 2
