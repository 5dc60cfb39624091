title: The Bene Gesserit keep a worthless card that Kull Wahad stops as a Karama
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], bene-gesserit: [kulon]}
steps:
  - until: {prompt: cancel-choam-charity}
  - bene-gesserit karama: {cancel: choam-charity, with: kulon}
  - choam kull-wahad
  - bene-gesserit karama: {cancel: choam-charity, with: kulon}
    refused: choam.worthless.kull-wahad
  - expect:
      bene-gesserit: {hand: [kulon]}
      choam: {spice: 8}  # 2 + 6
