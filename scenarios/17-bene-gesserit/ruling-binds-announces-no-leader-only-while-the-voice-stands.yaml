title: Under binds a side must still play its only Cheap Hero if the Voice is cancelled or forbids something else
cites:
  - battle.leader-required: rulebook p10
  - karama.cancel.voice: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, bene-gesserit: 17}
  rulings: {voice-against-only-hero: binds}
  deal:
    hands: {emperor: [cheap-hero], atreides: [crysknife], harkonnen: [chaumas, karama]}
    storm: [2, 2]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: tsimpo@11}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: carthag, against: bene-gesserit}
branches:
  the Voice is cancelled:
    - bene-gesserit voice: {must-not: cheap-hero}
    - until: {prompt: cancel-voice}
    - expect:
        public: {battle.plans.emperor.leader: hidden}
    - harkonnen karama: {cancel: voice}
    - expect:
        public: {battle.plans.emperor.leader: hidden}
    - emperor plan: {dial: 0}
      refused: battle.leader-required
  another order:
    - bene-gesserit voice: {must-not: worthless}
    - emperor plan: {dial: 0}
      refused: battle.leader-required
