title: Richese may give its ally a Richese card from its hand, unseen and unpaid, but no other card
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {harkonnen: 8, richese: 11, emperor: 14}
  deal:
    hands: {harkonnen: [kulon, baliset], richese: [snooper]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - harkonnen pass
  - richese pass
  - emperor pass
  - richese unsold: keep
  - until: {phase: shipment, faction: harkonnen}
  - richese give-card: ornithopter
    refused: richese.alliance.gift
  - until: {turn: 2, prompt: nexus}
  - richese ally: harkonnen
  - harkonnen ally: richese
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - richese give-card: snooper
    refused: richese.alliance.gift
  - richese give-card: distrans
    refused: richese.alliance.gift
  - harkonnen give-card: kulon
    refused: richese.alliance.gift
  - richese give-card: ornithopter
  - expect:
      harkonnen: {hand: [kulon, baliset, ornithopter], spice: 10}
      richese: {hand: [snooper], spice: 5}
      emperor: {factions.harkonnen.hand: hidden, discards.size: 0}
  - harkonnen give-card: ornithopter
    refused: richese.alliance.gift
