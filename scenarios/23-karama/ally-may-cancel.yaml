title: A faction may cancel its own ally's advantage
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.see-auction-card: faq-2020 p7
  - karama.cancel.see-spice-card: faq-2020 p7
  - karama.cancel.prescience: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
branches:
  the auction card:
    - until: bidding
    - emperor karama: {cancel: see-auction-card}
    - expect:
        atreides: {auction.card: hidden}
  the spice card:
    - until: shipment
    - emperor karama: {cancel: see-spice-card}
    - until: {phase: shipment, faction: atreides}
    - expect:
        atreides: {next-spice: hidden}
  Prescience:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: battle
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides prescience: leader
    - emperor karama: {cancel: prescience}
    - expect:
        public: {prompt.name: plan}
