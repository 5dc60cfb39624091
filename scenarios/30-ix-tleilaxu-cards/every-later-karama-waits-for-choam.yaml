title: A Karama waits for CHOAM after an earlier one, with Kull Wahad discarded and CHOAM's hand empty, and in a battle
cites:
  - kull-wahad.window
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, choam: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {atreides: [karama], choam: [kull-wahad], emperor: [karama]}
steps:
  - until: {prompt: bid, faction: atreides}
branches:
  after one that was let by:
    - atreides karama: buy
    - until: {prompt: bid, faction: emperor}
    - emperor karama: buy
    - until: {prompt: kull-wahad}
    - expect:
        emperor: {prompt.factions: [choam], hand: [karama]}
  after one that was stopped:
    - atreides karama: buy
    - choam kull-wahad
    - atreides pass
    - emperor karama: buy
    - until: {prompt: kull-wahad}
    - expect:
        choam: {prompt.factions: [choam], hand: []}
  on a later turn:
    - atreides karama: buy
    - choam kull-wahad
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - until: {prompt: kull-wahad}
    - expect:
        choam: {prompt.factions: [choam], hand: []}
  in a battle of others:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - atreides fight: {in: arrakeen, against: emperor}
    - atreides prescience: dial
    - emperor karama: {cancel: prescience}
    - until: {prompt: kull-wahad}
    - expect:
        emperor: {prompt.factions: [choam], hand: [karama]}
