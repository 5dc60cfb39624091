title: Advanced Bene Gesserit spend a worthless card as a Karama for any of its uses, as often as they hold one
cites:
  - bene-gesserit.worthless-as-karama: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
  deal:
    hands: {bene-gesserit: [kulon], emperor: [la-la-la]}
    treachery: [baliset]
branches:
  to buy, and then to ship:
    - until: {phase: bidding, faction: bene-gesserit}
    - bene-gesserit karama: {buy: true, with: kulon}
    - expect:
        public: {discards.treachery: kulon}
        bene-gesserit: {hand: [baliset], spice: 5}
        emperor: {spice: 10}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit karama: {ship: bene-gesserit, with: baliset}
    - bene-gesserit ship: {forces: 4, to: carthag}
    - expect:
        public: {discards.treachery: baliset}
        bene-gesserit: {hand: [], spice: 3}
        guild: {spice: 5}
  to cancel:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - bene-gesserit karama: {cancel: shipment-payment, with: kulon}
    - expect:
        bene-gesserit: {hand: []}
        guild: {spice: 5}
        emperor: {spice: 8}
  only a card they hold:
    - until: {phase: bidding, faction: bene-gesserit}
    - bene-gesserit karama: {buy: true, with: jubba-cloak}
      refused: [bene-gesserit.worthless-as-karama, karama.purchase, karama.one-purpose]
  nobody else:
    - until: {phase: bidding, faction: emperor}
    - emperor karama: {buy: true, with: la-la-la}
      refused: [bene-gesserit.worthless-as-karama, karama.purchase, card.worthless]
