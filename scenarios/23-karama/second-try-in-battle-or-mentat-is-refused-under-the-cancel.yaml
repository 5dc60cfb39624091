title: Once cancelled, Prescience, a capture, an audit and Inflation are each refused under that cancel
cites:
  - karama.cancel.prescience: faq-2020 p7
  - karama.cancel.capture: faq-2020 p7
  - choam.karama.auditor: choam-richese p12
  - choam.karama.inflation: choam-richese p12
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14, emperor: 17}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: choam}
branches:
  prescience:
    - choam ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - choam fight: {in: arrakeen, against: atreides}
    - atreides prescience: leader
    - emperor karama: {cancel: prescience}
    - atreides prescience: dial
      refused: karama.cancel.prescience
  capture:
    - choam ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}  # a second battle keeps the phase going
    - until: {prompt: fight}
    - choam fight: {in: carthag, against: harkonnen}
    - choam plan: {leader: frankos-aru}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - emperor karama: {cancel: capture}
    - harkonnen capture:
      refused: karama.cancel.capture
  audit:
    - choam ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}  # a second battle keeps the phase going
    - until: {prompt: fight}
    - choam fight: {in: arrakeen, against: atreides}
    - choam plan: {leader: auditor}
    - atreides plan: {leader: thufir-hawat}
    - choam audit
    - emperor karama: {cancel: choam-auditor}
    - choam audit:
      refused: choam.karama.auditor
  inflation:
    - until: mentat
    - choam inflation: double
    - emperor karama: {cancel: choam-inflation}
    - choam inflation: cancel
      refused: choam.karama.inflation
  no Karama is played:
    - until: mentat
    - choam inflation: double
    - skip: cancel-choam-inflation
      without: [karama.cancel, karama-duration]
    - expect:
        public: {inflation: double}
