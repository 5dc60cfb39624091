title: Richese may play Juice of Sapho while another of its cards is on the Black Market, but not while Sapho is
cites:
  - juice-of-sapho.must-be-free
  - juice-of-sapho.once-around.first
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, phase: storm}
branches:
  another card:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - richese juice-of-sapho: {mode: first, scope: auction}
    - expect:
        public: {queue.current: richese}
  sapho itself:
    - until: {prompt: black-market}
    - richese black-market: {card: juice-of-sapho, method: once-around, direction: clockwise}
    - richese juice-of-sapho: {mode: first, scope: auction}
      refused: juice-of-sapho.must-be-free
