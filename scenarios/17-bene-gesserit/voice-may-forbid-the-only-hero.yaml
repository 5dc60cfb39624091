title: With the ruling binds, a side with no leader free that is forbidden its Cheap Hero says so and fights without cards
cites:
  - bene-gesserit.voice.compliance: rulebook p18
  - battle.no-leader-announced: rulebook p10
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, bene-gesserit: 17}
  rulings: {voice-against-only-hero: binds}
  deal:
    hands: {emperor: [cheap-hero], atreides: [crysknife], harkonnen: [chaumas]}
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
branches:
  its last leader is tied elsewhere:
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - emperor fight: {in: carthag, against: bene-gesserit}
    - bene-gesserit voice: {must-not: cheap-hero}
    - emperor plan: {leader: cheap-hero}
      refused: bene-gesserit.voice.compliance
    - expect:
        public: {battle.plans.emperor.leader: none}
    - emperor plan: {dial: 0}
    - bene-gesserit plan: {leader: alia}
    - expect:
        emperor: {battle.winner: bene-gesserit, hand: [cheap-hero]}
  its last leader is free, and must lead:
    - emperor fight: {in: carthag, against: bene-gesserit}
    - bene-gesserit voice: {must-not: cheap-hero}
    - emperor plan: {dial: 0}
      refused: battle.leader-required
    - emperor plan: {leader: bashar}
