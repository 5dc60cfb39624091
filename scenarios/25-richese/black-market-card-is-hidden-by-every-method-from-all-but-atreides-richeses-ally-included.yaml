title: A Black Market card is hidden by every method from all but the Atreides, Richese's ally included
cites:
  - richese.black-market.face-down: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14, guild: 17}
  deal:
    hands: {richese: [lasgun]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
branches:
  silent:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: silent}
    - expect:
        atreides: {auction.card: lasgun}
        guild: {auction.card: hidden}
        emperor: {auction.card: hidden}
        public: {auction.card: hidden}
  once around:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - expect:
        atreides: {auction.card: lasgun}
        guild: {auction.card: hidden}
        emperor: {auction.card: hidden}
        public: {auction.card: hidden}
