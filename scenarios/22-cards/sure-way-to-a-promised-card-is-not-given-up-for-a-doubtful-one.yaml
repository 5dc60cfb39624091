title: Richese, having promised a Karama, keep the price of their special power, though the Voice might give them another use for it
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, emperor: 14}
  deal:
    hands: {richese: [karama], emperor: [truthtrance]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: tueks-sietch}
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: tueks-sietch}  # 5 - 1 = 4 spice
  - until: {prompt: fight}
  - bene-gesserit fight: {in: tueks-sietch, against: richese}
  - until: {prompt: voice}
  - emperor truthtrance: {ask: richese, whether: {will-play: karama}}
  - richese answer: yes
  - until: {prompt: voice}
  # The special power costs 3. Whether there is a Voice to cancel is up to the Bene Gesserit.
  - richese bribe: {to: emperor, spice: 2}
    refused: card.truthtrance.binding
  - richese bribe: {to: emperor, spice: 1}
  - expect:
      richese: {spice: 3}
