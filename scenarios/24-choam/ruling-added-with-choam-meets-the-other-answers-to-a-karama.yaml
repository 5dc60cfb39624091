title: Under the ruling added-with-choam a Karama that waited for Kull Wahad is otherwise played as ever
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, karama-purchase-out-of-turn: any-turn}
  deal:
    hands: {choam: [kull-wahad], bene-gesserit: [kulon], emperor: [karama]}
    treachery: [hajr]
branches:
  a rival takes up the cancel that was stopped:
    - until: {prompt: cancel-choam-charity}
    - bene-gesserit karama: {cancel: choam-charity, with: kulon}
    - choam kull-wahad
    - skip: cancel-choam-treachery
    - emperor karama: {cancel: choam-charity}
    - expect:
        choam: {spice: 2, hand: []}
        bene-gesserit: {hand: [kulon]}
  a worthless card is cancelled as a karama:
    - until: {prompt: cancel-choam-charity}
    - bene-gesserit karama: {cancel: choam-charity, with: kulon}
    - emperor karama: {cancel: worthless-as-karama}
    - expect:
        choam: {spice: 8, hand: [kull-wahad]}
        bene-gesserit: {hand: []}
        emperor: {hand: []}
  kull wahad stops that cancel:
    - until: {prompt: cancel-choam-charity}
    - bene-gesserit karama: {cancel: choam-charity, with: kulon}
    - emperor karama: {cancel: worthless-as-karama}
    - choam kull-wahad
    - expect:
        choam: {spice: 2, hand: []}
        bene-gesserit: {hand: []}
        emperor: {hand: [karama]}
  a worthless card stops kull wahad:
    - until: {prompt: cancel-choam-charity}
    - emperor karama: {cancel: choam-charity}
    - choam kull-wahad
    - bene-gesserit karama: {cancel: choam-treachery, with: kulon}
    - expect:
        choam: {spice: 2, hand: [kull-wahad]}
        bene-gesserit: {hand: []}
        emperor: {hand: []}
  a purchase out of turn is stopped:
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - emperor karama: buy
    - choam kull-wahad
    - expect:
        emperor: {hand: [karama]}
        public: {prompt: {name: bid, factions: [bene-gesserit]}, auction: {bid: 1, bidder: choam}}
  a purchase out of turn is not stopped:
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - emperor karama: buy
    - expect:
        emperor: {hand: [hajr]}
