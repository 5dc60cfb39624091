title: A turn that Juice of Sapho paused resumes without a second shipment
cites:
  - juice-of-sapho.own-turn-suspended
  - juice-of-sapho.no-extra-action
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - richese done
  - atreides done
  - emperor ship: {forces: 1, to: carthag}
    refused: [juice-of-sapho.no-extra-action, juice-of-sapho.own-turn-suspended]
