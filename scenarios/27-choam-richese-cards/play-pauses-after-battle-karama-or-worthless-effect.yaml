title: Play pauses after a battle, a Karama or a worthless effect, though Semuta Drug is in the cache
cites:
  - semuta-drug.secrecy: choam-richese p4
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14, choam: 17}
  deal:
    hands: {emperor: [karama], harkonnen: [baliset, shield], choam: [kulon]}
branches:
  a worthless effect:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam kulon
    - until: {phase: shipment, prompt: semuta-drug}
    - expect:
        public: {prompt.name: semuta-drug, discards.treachery: kulon}
  a karama:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - until: {phase: shipment, prompt: semuta-drug}
    - expect:
        public: {prompt.name: semuta-drug, discards.treachery: karama}
    - skip: semuta-drug
    - expect:
        public: {prompt.name: shipment}
  a battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen plan: {leader: umman-kudu, weapon: baliset}
    - until: {phase: battle, prompt: semuta-drug}
    - expect:
        public: {prompt.name: semuta-drug, discards.treachery: baliset}
