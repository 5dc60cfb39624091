title: Under whole-auction Distrans is refused once an ordinary card is on offer, before anyone has bid or passed
cites:
  - distrans.timing: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  rulings: {distrans-during-a-bid: whole-auction}
  deal:
    hands: {emperor: [lasgun], guild: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - guild pass
  - richese pass
branches:
  the first card:
    - emperor distrans: {card: lasgun, to: guild}
      refused: distrans.timing
  the second card:
    - emperor bid: 1
    - guild pass
    - richese pass
    - emperor distrans: {card: lasgun, to: guild}
      refused: distrans.timing
  in the next Bidding phase, before any card is offered:
    - until: {turn: 2, prompt: cache-auction}
    - emperor distrans: {card: lasgun, to: guild}
    - expect:
        guild: {hand: [shield, lasgun]}
