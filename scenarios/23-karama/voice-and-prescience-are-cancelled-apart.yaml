title: The Voice and Prescience are cancelled apart, and a cancelled Voice returns in the next battle
cites:
  - karama.cancel.voice: faq-2020 p7
  - karama.cancel.prescience: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14, emperor: 17}
  deal:
    hands: {atreides: [shield], harkonnen: [snooper, kulon], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: arsunt@11}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arsunt@11}
  - until: battle
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - bene-gesserit voice: {must: projectile-defense}
branches:
  the Voice:
    - emperor karama: {cancel: voice}
    - atreides prescience: leader
    - bene-gesserit disclose: alia
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - bene-gesserit plan: {leader: alia}
    - bene-gesserit fight: {in: arsunt, against: harkonnen}
    - bene-gesserit voice: {must: poison-defense}
    - harkonnen plan: {leader: feyd-rautha}
      refused: bene-gesserit.voice.compliance
  Prescience:
    - atreides prescience: dial
    - emperor karama: {cancel: prescience}
    - atreides plan: {leader: thufir-hawat}
      refused: bene-gesserit.voice.compliance
    - bene-gesserit plan: {leader: alia}
    - expect:
        atreides: {battle.plans.bene-gesserit.dial: hidden}
