title: Under whole-auction Distrans is refused while a card is shown or being paid for, and allowed before the cache card is offered
cites:
  - distrans.timing: choam-richese p5
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11, richese: 14, emperor: 17}
  rulings: {distrans-during-a-bid: whole-auction}
  deal:
    hands: {guild: [lasgun], atreides: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - guild bid: 1
  - until: {turn: 2, prompt: cache-auction}
  - richese cache-auction: last
branches:
  the atreides are about to see the card:
    - until: {prompt: cancel-see-auction-card}
    - guild distrans: {card: lasgun, to: atreides}
      refused: distrans.timing
  the payment may yet be cancelled:
    - guild bid: 1
    - until: {prompt: cancel-card-payment}
    - guild distrans: {card: lasgun, to: atreides}
      refused: distrans.timing
  before the cache card is offered:
    - until: {prompt: offer}
    - guild distrans: {card: lasgun, to: atreides}
    - expect:
        atreides: {hand: [shield, lasgun]}
