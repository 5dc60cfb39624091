title: Richese cannot hand its ally a card that it has promised to play
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {richese: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {richese: [shield], harkonnen: [truthtrance], emperor: [kulon]}
    spice: [broken-land, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - richese bid: 1
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: carthag, against: harkonnen}
  - harkonnen truthtrance: {ask: richese, whether: {will-play: portable-snooper}}
  - richese answer: yes
  - richese give-card: portable-snooper
    refused: card.truthtrance.binding
