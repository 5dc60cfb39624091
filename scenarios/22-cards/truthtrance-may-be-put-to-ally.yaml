title: Truthtrance may be put to an ally, who answers for its own holdings alone
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {emperor: [truthtrance], guild: [shield], fremen: [lasgun]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: guild
  - guild ally: emperor
  - until: revival
  - emperor truthtrance: {ask: guild, whether: {spice-at-least: 7}}
  - guild answer: yes
    refused: card.truthtrance
  - guild answer: no
  - expect:
      public: {truthtrance.answer: no}
      emperor: {hand: []}
