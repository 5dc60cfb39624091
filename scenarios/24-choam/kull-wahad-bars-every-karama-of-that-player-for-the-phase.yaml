title: Kull Wahad keeps that one player from playing a Karama for any purpose until the phase ends
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, richese: 17}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - atreides bid: 1  # a second Karama, and 9 spice
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
  - choam kull-wahad
  - atreides karama: {ship: atreides}
    refused: choam.worthless.kull-wahad
branches:
  another purpose is barred:
    - atreides karama: {ship: emperor}
      refused: choam.worthless.kull-wahad
  another faction is not barred:
    - emperor karama: {ship: atreides}
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        atreides: {spice: 7}  # 9 - 4 / 2
        emperor: {hand: []}
  the bar ends with the phase:
    - until: {turn: 2, prompt: cancel-choam-charity}
    - atreides karama: {cancel: choam-charity}
    - expect:
        choam: {spice: 10}  # 2 + 8 on turn 1, and nothing on turn 2
        public: {discards.treachery: karama}
