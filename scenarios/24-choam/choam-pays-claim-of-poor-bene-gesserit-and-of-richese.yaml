title: CHOAM pays the claim of poor Bene Gesserit, and of Richese
cites:
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, richese: 11, choam: 14}
steps:
  - until: {prompt: charity}
branches:
  bene gesserit:
    - bene-gesserit bribe: {to: richese, spice: 5}
    - bene-gesserit claim-charity
    - expect:
        bene-gesserit: {spice: 2}
        choam: {spice: 6}
  richese:
    - bene-gesserit done
    - richese bribe: {to: bene-gesserit, spice: 4}
    - richese claim-charity
    - expect:
        richese: {spice: 2}
        choam: {spice: 7}
