title: The Nullentropy Box cannot be paid for with the fare of a shipment that is waiting
cites:
  - game.declared-action
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {guild: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - guild truthtrance: {ask: emperor, whether: {spice-at-least: 9}}
  - emperor answer: yes
branches:
  1 spice is spare:
    - emperor ship: {forces: 8, to: carthag}
    - until: {prompt: stop-shipment}
    - emperor nullentropy-box:
      refused: game.declared-action
  2 spice are spare:
    - emperor ship: {forces: 7, to: carthag}
    - until: {prompt: stop-shipment}
    - emperor nullentropy-box
    - emperor take-card: truthtrance
    - emperor done
    - expect:
        emperor: {spice: 0, board.carthag.emperor: 7}
