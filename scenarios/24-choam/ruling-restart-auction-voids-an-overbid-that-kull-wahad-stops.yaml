title: Under the ruling restart-auction an overbid is allowed, and is void if Kull Wahad stops its Karama
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-overbid: restart-auction}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama]}
    treachery: [karama, hajr]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}  # for Hajr, with 9 spice and two Karamas
  - atreides bid: 1
  - emperor bid: 2
  - choam pass
  - atreides bid: 20
  - until: {prompt: kull-wahad}
branches:
  the card is auctioned again:
    - choam kull-wahad
    - expect:
        atreides: {spice: 9, hand: [karama, karama], auction.card: hajr, prompt: {name: bid, factions: [atreides]}}
    - atreides bid: 20
      refused: choam.worthless.kull-wahad
    - atreides bid: 1
    - until: revival
    - expect:
        atreides: {spice: 8, hand: [karama, karama, hajr]}
  the second karama stops kull wahad:
    - choam kull-wahad
    - atreides karama: {cancel: choam-treachery}
    - expect:
        atreides: {spice: 9, hand: [hajr]}
        choam: {hand: [kull-wahad]}
  unanswered the karama pays:
    - until: revival
    - expect:
        atreides: {spice: 9, hand: [karama, hajr]}
