title: Heighliners is triggered by a shipment from off-planet at any price, and by a No-Field token of any number
cites:
  - tech-tokens.heighliners: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {ixians: 2, richese: 5, choam: 8, tleilaxu: 11, bene-gesserit: 14, guild: 17}
  modules: [tech-tokens]
  deal:
    hands: {tleilaxu: [karama]}
branches:
  the holder's own, into its stronghold:
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 3, to: hidden-mobile-stronghold}
    - until: battle
    - expect:
        ixians: {spice: 8}
        guild: {spice: 8}  # the bank pays for the token
  a token of 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - expect:
        public: {tech-income: 1}
  a token of 5:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: carthag}
    - expect:
        public: {tech-income: 1}
  CHOAM's:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 2, to: polar-sink}
    - expect:
        public: {tech-income: 1}
  the Tleilaxu's, at a Karama's price:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu karama: {ship: tleilaxu}
    - tleilaxu ship: {forces: 2, to: carthag}
    - expect:
        tleilaxu: {tech-income: 1, spice: 4}
  the Bene Gesserit's:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: carthag}
    - expect:
        public: {tech-income: 1}
  once, with a free force beside it:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 2, to: carthag}
    - bene-gesserit accompany: polar-sink
    - until: battle
    - expect:
        ixians: {spice: 11}
  not the Guild's:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - until: battle
    - expect:
        ixians: {spice: 10}
