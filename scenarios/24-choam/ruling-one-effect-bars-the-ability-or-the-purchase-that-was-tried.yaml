title: Under the ruling one-effect Kull Wahad bars every later try at that one cancel, or at buying a card, and nothing else
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {guild: 8, choam: 11, atreides: 14, emperor: 17}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-duration: one-effect, kull-wahad-overbid: restart-auction}
  deal:
    hands: {choam: [kull-wahad], guild: [karama]}
    treachery: [hajr, lasgun]
branches:
  the same ability on the next card:
    - until: {prompt: cancel-see-auction-card}
    - guild karama: {cancel: see-auction-card}
    - choam kull-wahad
    - guild bid: 1
    - until: {prompt: cancel-see-auction-card}
    - guild karama: {cancel: see-auction-card}
      refused: choam.worthless.kull-wahad
  another ability:
    - until: {prompt: cancel-see-auction-card}
    - guild karama: {cancel: see-auction-card}
    - choam kull-wahad
    - guild bid: 1
    - until: {prompt: cancel-card-payment}
    - guild karama: {cancel: card-payment}
    - expect:
        emperor: {spice: 10}
        guild: {hand: [hajr]}
  an overbid after a stopped cancel:
    - until: {prompt: cancel-see-auction-card}
    - guild karama: {cancel: see-auction-card}
    - choam kull-wahad
    - guild bid: 20
    - until: revival
    - expect:
        guild: {hand: [hajr], spice: 5}
  no purchase of any kind after a stopped purchase:
    - until: {prompt: bid, faction: guild}
    - guild karama: buy
    - choam kull-wahad
    - guild bid: 20
      refused: choam.worthless.kull-wahad
    - guild bid: {spice: 1, karama: true}
      refused: choam.worthless.kull-wahad
    - guild bid: 1
    - until: {prompt: cancel-card-payment}
    - until: {prompt: bid, faction: guild}
    - guild karama: buy
      refused: choam.worthless.kull-wahad
  a cancel after a stopped purchase:
    - until: {prompt: bid, faction: guild}
    - guild karama: buy
    - choam kull-wahad
    - guild bid: 1
    - until: {prompt: cancel-card-payment}
    - guild karama: {cancel: card-payment}
    - expect:
        emperor: {spice: 10}
