title: The Atreides' promised Karama is played unasked if they let the window of their special Karama go by
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [karama], harkonnen: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - until: {prompt: prescience}
  - harkonnen truthtrance: {ask: atreides, whether: {will-play: karama}}
  - atreides answer: yes
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      atreides: {hand: []}
