title: A lone Sardaukar may set off Family Atomics, and dies on the Wall with the advisor beside it
cites:
  - card.family-atomics.condition: rulebook p22
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 1}, to: shield-wall@9}
  - bene-gesserit accompany: shield-wall@9
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - expect:
      public: {board.shield-wall.emperor: 0, board.shield-wall.bene-gesserit: 0}
      emperor: {tanks: {elite: 1}}
      bene-gesserit: {tanks: 1}
