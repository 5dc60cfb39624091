title: Under any-turn a purchase out of turn brings the Harkonnen their bonus card, can be stopped like any other, and cannot follow the last pass
cites:
  - karama.purchase: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, guild: 11, harkonnen: 14, bene-gesserit: 17}
  rulings: {karama-purchase-out-of-turn: any-turn}
  deal:
    hands: {harkonnen: [karama, shield], bene-gesserit: [kulon], guild: [karama]}
    treachery: [lasgun, snooper, hajr, chaumas, crysknife]
steps:
  - until: {phase: bidding, faction: emperor}
branches:
  the bonus card:
    - emperor bid: 10
    - harkonnen karama: buy
    - emperor bribe: {to: guild, spice: 10}
    - expect:
        harkonnen: {hand: [shield, lasgun, crysknife]}
  a worthless card:
    - bene-gesserit karama: {buy: true, with: kulon}
    - expect:
        bene-gesserit: {hand: [lasgun]}
  a cancelled worthless card costs nobody a turn:
    - emperor bid: 2
    - bene-gesserit karama: {buy: true, with: kulon}
    - harkonnen karama: {cancel: worthless-as-karama}
    - expect:
        bene-gesserit: {hand: [], auction: {bid: 2, bidder: emperor}, prompt: {name: bid, factions: [guild]}}
    - guild pass
    - harkonnen pass
    - expect:
        public: {prompt: {name: bid, factions: [bene-gesserit]}, auction.bid: 2}
  after the last pass it buys the next card:
    - emperor pass
    - guild bid: 1
    - harkonnen pass
    - bene-gesserit pass
    - emperor pass
    - bene-gesserit karama: {buy: true, with: kulon}
    - expect:
        guild: {hand: [karama, lasgun]}
        bene-gesserit: {hand: [snooper]}
  after all have passed:
    - emperor pass
    - guild pass
    - harkonnen pass
    - bene-gesserit pass
    - guild karama: buy
      refused: [karama.purchase, karama.purchase.own-turn]
