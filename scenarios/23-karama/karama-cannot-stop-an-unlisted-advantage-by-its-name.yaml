title: A Karama that names an advantage which the tables leave out is refused under the immunity
cites:
  - karama.immune.unlisted
start:
  game: basic
  factions: {fremen: 8, emperor: 11, richese: 14, guild: 17}
  deal:
    hands: {guild: [karama], richese: [shield], emperor: [snooper]}
    spice: [funeral-plain, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
branches:
  the price of a cache card:
    - emperor bid: 3
    - richese pass
    - fremen pass
    - guild pass
    - guild karama: {cancel: richese-takings}
      refused: karama.immune.unlisted
    - expect:
        richese: {spice: 8}
  a reveal:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - richese reveal-no-field
    - guild karama: {cancel: richese-reveal}
      refused: karama.immune.unlisted
  a ride:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: funeral-plain}
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: ride}
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - guild karama: {cancel: worm-ride}
      refused: karama.immune.unlisted
