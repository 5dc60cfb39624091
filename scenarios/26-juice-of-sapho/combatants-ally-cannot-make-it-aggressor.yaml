title: A combatant's ally cannot make it the aggressor
cites:
  - juice-of-sapho.aggressor: rulebook p10
start:
  game: basic
  factions: {harkonnen: 8, guild: 11, richese: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, prompt: nexus}
  - guild ally: richese
  - richese ally: guild
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - richese juice-of-sapho: {mode: aggressor, scope: battle}
    refused: juice-of-sapho.aggressor
