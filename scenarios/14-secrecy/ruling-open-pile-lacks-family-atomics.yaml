title: Under open-pile the pile lists each copy of a card, and not Family Atomics, which leaves the game
cites:
  - secrecy.discards: choam-richese p4
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  rulings: {discard-pile-visibility: open-pile}
  deal:
    hands: {harkonnen: [truthtrance, truthtrance], atreides: [family-atomics]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: gara-kulon}
  - harkonnen truthtrance: {ask: emperor, whether: {spice-at-least: 1}}
  - emperor answer: yes
  - harkonnen truthtrance: {ask: emperor, whether: {spice-at-least: 2}}
  - emperor answer: yes
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - expect:
      public: {discards.treachery-cards: [truthtrance, truthtrance]}
