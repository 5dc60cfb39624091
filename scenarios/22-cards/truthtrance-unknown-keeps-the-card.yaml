title: An answer of not knowing leaves the asker the card, and is no way out of a known fact
cites:
  - card.truthtrance.unknown: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    hands: {emperor: [truthtrance], guild: [crysknife]}
    traitors: {guild: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor truthtrance: {ask: guild, text: "Do the Atreides hold the Lasgun?"}
  - guild answer: unknown
  - expect:
      emperor: {hand: [truthtrance], discards.size: 0, truthtrance.answer: unknown}
  - emperor truthtrance: {ask: guild, whether: {holds: crysknife}}
  - guild answer: unknown
    refused: [card.truthtrance.unknown, card.truthtrance]
  - guild answer: yes
  - expect:
      emperor: {hand: [], discards.size: 1}
