title: CHOAM may claim after paying a rival's Charity has left it poor
cites:
  - choam.own-claim: rulebook p8
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {richese: 8, choam: 11}
  deal:
    hands: {richese: [hajr]}
steps:
  # Claims alone leave CHOAM 2 of its income, so it spends 2 more on Nullentropy Box.
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - choam bid: 5  # CHOAM 2 + 4 - 5 = 1 spice, Richese 5 + 5 = 10
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 5, to: polar-sink}  # no spice left
  - richese move: {forces: 5, from: polar-sink, to: arsunt@11}
  - richese hajr  # a discard for the Box to find
  - until: {turn: 2, prompt: charity}
  - choam nullentropy-box
  - choam take-card: hajr
  - expect:
      choam: {spice: 3}  # 1 + 4 - 2
  - richese claim-charity
  - richese done
  - expect:
      choam: {spice: 1}
  - choam claim-charity
  - expect:
      choam: {spice: 2}
      richese: {spice: 2}
