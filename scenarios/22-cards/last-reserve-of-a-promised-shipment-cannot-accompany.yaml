title: The Bene Gesserit cannot send along the last reserve that their promised shipment needs
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 10
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
  - until: revival
  - emperor give: 15
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
branches:
  one reserve is left:
    - bene-gesserit ship: {forces: 18, to: sietch-tabr}  # 20 - 18 = 2 spice
    - until: {turn: 3, phase: shipment, faction: emperor}
    - harkonnen truthtrance: {ask: bene-gesserit, whether: {will-ship-to: arrakeen}}
    - bene-gesserit answer: yes
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
      refused: card.truthtrance.binding
  two are left:
    - bene-gesserit ship: {forces: 17, to: sietch-tabr}
    - until: {turn: 3, phase: shipment, faction: emperor}
    - harkonnen truthtrance: {ask: bene-gesserit, whether: {will-ship-to: arrakeen}}
    - bene-gesserit answer: yes
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {reserves: 1}
