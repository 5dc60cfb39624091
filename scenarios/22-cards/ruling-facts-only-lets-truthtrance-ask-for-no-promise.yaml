title: Under facts-only a Truthtrance may ask what a player has, but not what it will do
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  rulings: {truthtrance-scope: facts-only}
  deal:
    hands: {atreides: [truthtrance], emperor: [shield]}
steps:
  - until: charity
branches:
  a fact:
    - atreides truthtrance: {ask: emperor, whether: {holds: shield}}
    - emperor answer: yes
    - expect:
        public: {truthtrance.answer: yes}
  charity:
    - atreides truthtrance: {ask: emperor, whether: {will-claim-charity: true}}
      refused: [card.truthtrance, card.truthtrance.binding]
  a shipment:
    - until: {phase: shipment, faction: atreides}
    - atreides truthtrance: {ask: emperor, whether: {will-ship-to: carthag}}
      refused: [card.truthtrance, card.truthtrance.binding]
  a card in a battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: emperor}
    - atreides truthtrance: {ask: emperor, whether: {will-play: shield}}
      refused: [card.truthtrance, card.truthtrance.binding]
