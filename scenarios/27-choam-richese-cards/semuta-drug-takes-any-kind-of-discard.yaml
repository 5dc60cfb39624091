title: Semuta Drug takes a Karama, a played special card or a sold card, from an ally as from a rival
cites:
  - semuta-drug.take
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, atreides: 14, richese: 17}
  deal:
    hands: {emperor: [shield], choam: [kulon], atreides: [karama], richese: [hajr]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: shipment
branches:
  a rival's cancel:
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: cancel-choam-charity}
    - atreides karama: {cancel: choam-charity}
    - emperor semuta-drug: karama
    - expect:
        emperor: {hand: [shield, karama]}
  an ally's purchase:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {prompt: bid, faction: atreides}
    - atreides karama: buy
    - emperor semuta-drug: karama
    - expect:
        emperor: {hand: [shield, karama]}
  an ally's sale:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: choam
    - choam ally: emperor
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - emperor semuta-drug: kulon
    - expect:
        emperor: {hand: [shield, kulon]}
  a worthless effect:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam kulon
    - emperor semuta-drug: kulon
    - expect:
        emperor: {hand: [shield, kulon]}
  hajr:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: polar-sink}
    - richese move: {forces: 1, from: polar-sink, to: arsunt@11}
    - richese hajr
    - emperor semuta-drug: hajr
    - expect:
        emperor: {hand: [shield, hajr]}
