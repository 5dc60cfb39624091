title: Truthtrance may be played in every phase, and gets the true answer there
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {emperor: [truthtrance], guild: [shield]}
branches:
  storm:
    - until: storm
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: storm, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
  spice-blow:
    - until: spice-blow
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: spice-blow, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
  charity:
    - until: charity
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: charity, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
  bidding:
    - until: bidding
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: bidding, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
  revival:
    - until: revival
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: revival, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
  battle:
    - until: battle
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: battle, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
  collection:
    - until: collection
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: collection, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
  mentat:
    - until: mentat
    - emperor truthtrance: {ask: guild, whether: {holds: shield}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
    - expect:
        public: {phase: mentat, truthtrance.answer: yes}
        emperor: {hand: []}
        guild: {hand: [shield]}
