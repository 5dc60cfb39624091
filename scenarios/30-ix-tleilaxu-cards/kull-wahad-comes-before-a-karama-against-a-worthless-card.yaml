title: CHOAM answers a Bene Gesserit Worthless card before a Karama can, and the card that it stops stays in hand
cites:
  - kull-wahad.window
  - choam.worthless.kull-wahad-card-kept
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, emperor: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {choam: [kull-wahad], bene-gesserit: [kulon], emperor: [karama]}
steps:
  - until: {prompt: cancel-choam-charity}
  - bene-gesserit karama: {cancel: choam-charity, with: kulon}
  - until: {prompt: kull-wahad}
  - expect:
      bene-gesserit: {hand: [kulon]}
branches:
  choam stops it:
    - choam kull-wahad
    - expect:
        bene-gesserit: {hand: [kulon]}
        choam: {hand: [], spice: 8}  # 2 + 6
  choam lets it go by:
    - until: {prompt: cancel-worthless-as-karama}
    - choam kull-wahad:
      refused: [choam.worthless.kull-wahad, kull-wahad.window]
    - emperor karama: {cancel: worthless-as-karama}
    - expect:
        bene-gesserit: {hand: []}
        choam: {hand: [kull-wahad], spice: 8}
