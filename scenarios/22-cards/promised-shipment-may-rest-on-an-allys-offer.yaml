title: A promise that rests on an ally's offer lapses when the ally withdraws it, and binds while the offer stands
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - emperor permit: {spice: 2}
  - until: {prompt: bid, faction: atreides}
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: polar-sink}}
  - atreides answer: yes
  - atreides bid: {spice: 10, ally: 0}
  - until: {phase: shipment, faction: atreides}
branches:
  the offer stands:
    - atreides done:
      refused: card.truthtrance.binding
    - atreides ship: {forces: 1, to: polar-sink}
    - expect:
        emperor: {spice: 18}  # 10 + 10 for the card - 2
  it is withdrawn:
    - emperor permit: {spice: 0}
    - atreides done
    - expect:
        public: {prompt.factions: [emperor]}
