title: A Truthtrance stops play until the one asked has answered, and all hear the answer
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    hands: {emperor: [truthtrance], guild: [crysknife]}
    traitors: {guild: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor truthtrance: {ask: emperor, whether: {holds: lasgun}}
    refused: card.truthtrance
  - emperor truthtrance: {ask: guild, whether: {traitor: bashar}}
  - expect:
      public: {prompt: {name: answer, factions: [guild]}}
  - emperor ship: {forces: 1, to: polar-sink}
    refused: card.truthtrance
  - atreides answer: yes
    refused: card.truthtrance
  - guild answer: yes
  - expect:
      public: {truthtrance: {asker: emperor, asked: guild, answer: yes}, prompt: {name: shipment, factions: [emperor]}, discards.treachery: truthtrance}
      emperor: {hand: [], factions.guild.traitors: hidden}
