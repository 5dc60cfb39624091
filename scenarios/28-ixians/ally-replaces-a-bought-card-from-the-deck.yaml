title: The Ixians' ally may discard each card that it buys for the top card of the deck, and the price stays paid
cites:
  - ixians.ally.replace-card
from: ../openings/ixians-ally-with-the-guild.yaml
deal:
  treachery: [chaumas]
steps:
  - ixians put-back: {card: hajr, end: top}
branches:
  it sees the card first, and it alone is asked:
    - guild bid: 2
    - until: {prompt: replace-card}
    - expect:
        guild: {hand: [karama, lasgun], prompt.factions: [guild]}
        ixians: {factions.guild.hand: hidden}
  the discard is public and the new card is not:
    - guild bid: 2
    - ixians pass
    - emperor pass
    - guild replace-card
    - expect:
        guild: {hand: [karama, hajr]}
        emperor: {spice: 12}
        ixians: {factions.guild.hand: hidden, spice: 10}
        public: {discards.treachery: lasgun, discards.size: 1, auction.remaining: 1, prompt.factions: [ixians]}
  the price is not returned:
    - guild bid: 5
    - ixians pass
    - emperor pass
    - guild replace-card
    - expect: {guild: {spice: 0}}
  it may keep the card:
    - guild bid: 2
    - ixians pass
    - emperor pass
    - expect: {guild: {hand: [karama, lasgun], discards.size: 0}}
  a card bought with a Karama:
    - guild karama: buy
    - guild replace-card
    - expect: {guild: {hand: [hajr], spice: 5, discards.treachery: lasgun, discards.size: 2}}
  a winning bid paid with a Karama:
    - guild bid: {spice: 2, karama: true}
    - ixians pass
    - emperor pass
    - guild replace-card
    - expect: {guild: {hand: [hajr], spice: 5, discards.treachery: lasgun}}
  each purchase, and the row is untouched:
    - guild bid: 1
    - until: {prompt: replace-card}
    - guild replace-card
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: replace-card}
    - guild replace-card
    - expect: {guild: {hand: [karama, hajr, chaumas], discards.treachery: shield, auction.remaining: 0}}
  the last card of the row, which fills its hand:
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: replace-card}
    - guild replace-card
    - expect: {guild: {hand: [karama, lasgun, shield, hajr], discards.treachery: snooper}}
