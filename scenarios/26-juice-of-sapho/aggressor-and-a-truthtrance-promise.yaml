title: A holder who has promised not to play Juice of Sapho in this battle cannot become its aggressor
cites:
  - juice-of-sapho.must-be-free
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor truthtrance: {ask: guild, whether: {will-play: juice-of-sapho}}
branches:
  the answer is no:
    - guild answer: no
    - guild juice-of-sapho: {mode: aggressor, scope: battle}
      refused: [juice-of-sapho.must-be-free, card.truthtrance.binding]
  the answer is yes:
    - guild answer: yes
    - guild juice-of-sapho: {mode: aggressor, scope: battle}
    - expect:
        public: {battle.aggressor: guild}
