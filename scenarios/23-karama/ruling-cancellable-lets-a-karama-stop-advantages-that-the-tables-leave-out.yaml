title: Under cancellable a Karama stops a free revival, a worm ride, Richese's takings and its choice to reveal a token
cites:
  - karama.cancel: faq-2020 p7
start:
  game: basic
  factions: {fremen: 8, emperor: 11, richese: 14, guild: 17}
  rulings: {karama-unlisted-advantages: cancellable}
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
    - expect:
        emperor: {hand: [snooper, distrans], spice: 7}
        richese: {spice: 5}
  an unsold card:
    - until: {prompt: unsold}
    - richese unsold: keep
    - guild karama: {cancel: richese-takings}
    - expect:
        richese: {hand: [shield]}
  an unsold card that nobody objects to:
    - until: {prompt: unsold}
    - richese unsold: keep
    - until: bidding
    - expect:
        richese: {prompt.name: cancel-richese-takings, hand: [shield]}
    - until: {prompt: bid}
    - expect:
        richese: {hand: [shield, distrans]}
  a reveal:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - richese reveal-no-field
    - guild karama: {cancel: richese-reveal}
    - expect:
        public: {board.arrakeen.richese: 0, factions.richese.no-field.at: arrakeen}
    - richese reveal-no-field:
      refused: karama.cancel
  a ride:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: funeral-plain}
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: ride}
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - guild karama: {cancel: worm-ride}
    - fremen ride: {forces: 3, from: funeral-plain, to: arrakeen}
      refused: fremen.worm-ride
    - expect:
        public: {board.funeral-plain.fremen: 3, board.carthag.fremen: 0}
  a ride that nobody objects to:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: funeral-plain}
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: ride}
    - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
    - expect:
        public: {board.carthag.fremen: 3}
  a free revival:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - until: {phase: battle, faction: fremen}
    - fremen fight: {in: sietch-tabr, against: emperor}
    - fremen plan: {leader: stilgar, dial: 3}
    - emperor plan: {leader: bashar}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: revival, faction: fremen}
    - fremen revive: {forces: 3}
    - guild karama: {cancel: free-revival}
    - fremen revive: {forces: 1}
    - emperor revive: {forces: 1}
    - expect:
        fremen: {tanks: 2, spice: 1}
        emperor: {tanks: 0, spice: 9}
