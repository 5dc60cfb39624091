title: Fremen who have promised a shipment beyond their range cannot leave the Guild, and are freed if the Guild leaves them
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {fremen: 8, guild: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: guild
  - guild ally: fremen
  - until: {turn: 3, prompt: nexus}
  - harkonnen truthtrance: {ask: fremen, whether: {will-ship-to: arrakeen}}
  - fremen answer: yes
branches:
  the Fremen leave:
    - fremen break-alliance:
      refused: card.truthtrance.binding
  the Guild leaves:
    - guild break-alliance
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 1}
