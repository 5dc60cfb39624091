title: A cancelled worthless Karama is discarded and does nothing
cites:
  - karama.cancel.worthless-as-karama: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
  deal:
    hands: {bene-gesserit: [kulon], guild: [karama]}
branches:
  a purchase:
    - until: {phase: bidding, faction: bene-gesserit}
    - bene-gesserit karama: {buy: true, with: kulon}
    - guild karama: {cancel: worthless-as-karama}
    - expect:
        public: {discards.size: 2, auction.remaining: 2}
        bene-gesserit: {hand: [], spice: 5}
  a shipment:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit karama: {ship: bene-gesserit, with: kulon}
    - guild karama: {cancel: worthless-as-karama}
    - bene-gesserit ship: {forces: 4, to: carthag}
    - expect:
        bene-gesserit: {hand: [], spice: 1}
        guild: {spice: 9}
  a cancel:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - bene-gesserit karama: {cancel: shipment-payment, with: kulon}
    - guild karama: {cancel: worthless-as-karama}
    - expect:
        bene-gesserit: {hand: []}
        guild: {spice: 7, hand: []}
