title: Under cancellable a stopped reveal still comes for a battle or in the next turn, and a Black Market price can be sent to the bank
cites:
  - karama.cancel: faq-2020 p7
start:
  game: advanced
  factions: {richese: 8, atreides: 11, guild: 14}
  rulings: {karama-unlisted-advantages: cancellable}
  deal:
    hands: {guild: [karama], atreides: [karama], richese: [shield]}
steps:
  - until: bidding
branches:
  a battle:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - richese reveal-no-field
    - guild karama: {cancel: richese-reveal}
    - until: battle
    - richese fight: {in: arrakeen, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 0.5}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {board.arrakeen.richese: 2}
  the next turn:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - richese reveal-no-field
    - until: {prompt: cancel-richese-reveal}
    - expect:
        guild: {factions.richese.no-field.value: hidden}
    - guild karama: {cancel: richese-reveal}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese reveal-no-field
    - until: {prompt: shipment}
    - expect:
        public: {board.habbanya-sietch.richese: 3}
  a Black Market sale:
    - richese black-market: {card: shield, method: silent}
    - atreides bid: 4
    - richese pass
    - guild pass
    - guild karama: {cancel: richese-takings}
    - expect:
        atreides: {hand: [karama, shield], spice: 6}
        richese: {spice: 5}
