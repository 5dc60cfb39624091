title: CHOAM pays the claim of poor Bene Gesserit, and of Richese
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, richese: 11, choam: 14}
branches:
  bene gesserit:
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit bid: 5
    - until: {turn: 2, prompt: charity}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 2}
        choam: {spice: 12}  # 2 + 6 + 6 - 2
  richese:
    - until: {prompt: bid, faction: richese}
    - richese bid: 4
    - until: {turn: 2, prompt: charity}
    - bene-gesserit done
    - richese claim-charity
    - expect:
        richese: {spice: 2}
        choam: {spice: 13}  # 2 + 6 + 6 - 1
