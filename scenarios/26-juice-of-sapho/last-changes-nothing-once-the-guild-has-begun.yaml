title: The last faction in storm order cannot play to go last once the Guild can no longer wait
cites:
  - juice-of-sapho.no-op-refused
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {prompt: guild-timing}
  - guild take-turn
branches:
  the Guild has shipped:
    - guild ship: {forces: 2, to: carthag}
    - richese juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.no-op-refused
  the Guild has finished:
    - guild done
    - richese juice-of-sapho: {mode: last, scope: shipment}
      refused: juice-of-sapho.no-op-refused
