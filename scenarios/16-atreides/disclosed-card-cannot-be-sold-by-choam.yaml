title: CHOAM's special Karama cannot sell a disclosed card, even where it keeps another of the same kind
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [crysknife, stunner, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}  # 2 + 6 - 3 - 2 = 3 spice
  - atreides prescience: weapon
branches:
  a weapon:
    - choam disclose: crysknife
    - choam special-karama: {sell: [crysknife]}
      refused: atreides.prescience
    - choam special-karama: {sell: [kulon, crysknife]}
      refused: atreides.prescience
    - choam special-karama: {sell: [kulon, stunner]}
    - expect:
        choam: {hand: [crysknife], spice: 9}
  a worthless card:
    - choam disclose: kulon
    - choam special-karama: {sell: [kulon]}
      refused: atreides.prescience
