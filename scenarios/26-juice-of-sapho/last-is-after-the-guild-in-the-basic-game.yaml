title: A holder who goes last acts after the Guild in the Basic game too
cites:
  - juice-of-sapho.last.after-guild: rulebook p19
start:
  game: basic
  factions: {emperor: 8, richese: 11, atreides: 14, guild: 17}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset], guild: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor juice-of-sapho: {mode: last, scope: shipment}
  - richese done
  - atreides done
  - guild done
  - expect: {public: {prompt.factions: [emperor]}}
