title: Truthtrance reaches every card and traitor of the one asked, and no bribe that it has yet to collect
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {emperor: [truthtrance], harkonnen: [snooper, kulon], guild: [lasgun]}
    traitors: {harkonnen: [bashar, caid, guild-rep, umman-kudu]}
steps:
  - until: revival
branches:
  a fourth traitor, its own leader:
    - emperor truthtrance: {ask: harkonnen, whether: {traitor: umman-kudu}}
    - harkonnen answer: no
      refused: card.truthtrance
    - harkonnen answer: yes
    - expect:
        public: {truthtrance.answer: yes}
        emperor: {hand: []}
  a worthless card:
    - emperor truthtrance: {ask: harkonnen, whether: {holds: worthless}}
    - harkonnen answer: no
      refused: card.truthtrance
    - harkonnen answer: yes
    - expect:
        public: {truthtrance.answer: yes}
        emperor: {hand: []}
  a poison defense:
    - emperor truthtrance: {ask: harkonnen, whether: {holds: poison-defense}}
    - harkonnen answer: no
      refused: card.truthtrance
    - harkonnen answer: yes
    - expect:
        public: {truthtrance.answer: yes}
        emperor: {hand: []}
  a projectile defense:
    - emperor truthtrance: {ask: harkonnen, whether: {holds: projectile-defense}}
    - harkonnen answer: yes
      refused: card.truthtrance
    - harkonnen answer: no
    - expect:
        public: {truthtrance.answer: no}
        emperor: {hand: []}
  a card that another holds:
    - emperor truthtrance: {ask: harkonnen, whether: {holds: lasgun}}
    - harkonnen answer: yes
      refused: card.truthtrance
    - harkonnen answer: no
    - expect:
        public: {truthtrance.answer: no}
        emperor: {hand: []}
  the Lasgun is no projectile weapon:
    - emperor truthtrance: {ask: guild, whether: {holds: projectile-weapon}}
    - guild answer: yes
      refused: card.truthtrance
    - guild answer: no
    - expect:
        public: {truthtrance.answer: no}
        emperor: {hand: []}
  less spice than it has:
    - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 3}}
    - harkonnen answer: no
      refused: card.truthtrance
    - harkonnen answer: yes
    - expect:
        public: {truthtrance.answer: yes}
        emperor: {hand: []}
  spice in front of the shield:
    - guild bribe: {to: harkonnen, spice: 3}
    - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 11}}
    - harkonnen answer: yes
      refused: card.truthtrance
    - harkonnen answer: no
    - expect:
        public: {truthtrance.answer: no}
        emperor: {hand: []}
  any with both parts true:
    - emperor truthtrance: {ask: harkonnen, whether: {any: [{holds: kulon}, {traitor: caid}]}}
    - harkonnen answer: no
      refused: card.truthtrance
    - harkonnen answer: yes
    - expect:
        public: {truthtrance.answer: yes}
        emperor: {hand: []}
  all with the first part false:
    - emperor truthtrance: {ask: harkonnen, whether: {all: [{holds: lasgun}, {traitor: caid}]}}
    - harkonnen answer: yes
      refused: card.truthtrance
    - harkonnen answer: no
    - expect:
        public: {truthtrance.answer: no}
        emperor: {hand: []}
