title: Richese denies the Fremen their special victory from Tuek's Sietch with a token, or as their ally, and from no other stronghold of the great houses
notes: Without the Guild, Fremen who are denied have only the default victory.
cites:
  - richese.fremen-victory: choam-richese p6
start:
  game: [basic, advanced]
  factions: {richese: 8, fremen: 11, emperor: 14}
  turns: 2
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
branches:
  a zero token:
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {victory: default}
  a five token:
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {victory: default}
  the ally of the fremen:
    - until: {turn: 2, prompt: nexus}
    - richese ally: fremen
    - fremen ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {victory: default}
  in arrakeen:
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: arrakeen}
    - until: game-over
    - expect:
        public: {victory: fremen}
