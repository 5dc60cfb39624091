title: Richese can give nothing to a former ally
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: {turn: 3, prompt: nexus}
  - atreides break-alliance
  - until: {prompt: charity}
  - richese give-card: distrans
    refused: richese.alliance.gift
