title: A card that has been played cannot be played again
cites:
  - card.discard-after-use: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [truthtrance, hajr]}
branches:
  Truthtrance:
    - until: {turn: 2, phase: storm}
    - harkonnen truthtrance: {ask: guild, whether: {spice-at-least: 1}}
    - guild answer: yes
    - expect:
        public: {discards.size: 1}
        harkonnen: {hand: [hajr]}
    - until: {turn: 3, phase: storm}
    - harkonnen truthtrance: {ask: guild, whether: {spice-at-least: 1}}
      refused: [card.truthtrance, card.discard-after-use]
  Hajr:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: polar-sink}
    - harkonnen hajr
    - until: {turn: 2, phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: polar-sink}
    - harkonnen hajr:
      refused: [card.hajr, card.discard-after-use]
