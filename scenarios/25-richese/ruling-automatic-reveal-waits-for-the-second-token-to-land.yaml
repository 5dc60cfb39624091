title: Under automatic-reveal the first token stays face down until the second lands, and no other shipment reveals it
cites:
  - richese.no-field.one-on-planet: revised-2.3 p34
  - richese.alliance.no-field-reveal-first: choam-richese p6
start:
  game: advanced
  factions: {richese: 8, emperor: 11, guild: 14}
  rulings: {no-field-second-token: automatic-reveal}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: {phase: shipment, faction: richese}
branches:
  the guild stops it:
    - richese ship: {no-field: 5, to: sietch-tabr}
    - until: {prompt: stop-shipment}
    - expect:
        public: {board.habbanya-sietch.richese: 0, factions.richese.no-field: {at: habbanya-sietch@17, value: hidden}}
    - guild special-karama: {stop: richese}
    - expect:
        richese: {no-field: {at: habbanya-sietch@17, value: 3}, reserves: 20}
  both in one territory:
    - richese ship: {no-field: 0, to: habbanya-sietch}
    - expect:
        richese: {no-field: {at: habbanya-sietch@17, value: 0}, reserves: 17}
        public: {board.habbanya-sietch.richese: 3, factions.richese.last-no-field: none}
  the revealed forces move:
    - richese ship: {no-field: 0, to: sietch-tabr}
    - richese move: {forces: 3, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - expect:
        public: {board.habbanya-ridge-flat.richese: 3}
  real forces:
    - richese ship: {forces: 1, to: sietch-tabr}
    - expect:
        richese: {no-field.value: 3, reserves: 19}
  the ally's token still needs a reveal:
    - richese done
    - richese permit: {no-field: 5}
    - emperor ship: {no-field: 5, to: carthag}
      refused: richese.alliance.no-field-reveal-first
