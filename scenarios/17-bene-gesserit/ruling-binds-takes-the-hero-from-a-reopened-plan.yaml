title: Under binds and free-until-reveal a late Voice takes the only Cheap Hero out of a committed plan
cites:
  - bene-gesserit.voice.compliance: rulebook p18
  - battle.no-leader-announced: rulebook p10
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, bene-gesserit: 17}
  rulings: {voice-against-only-hero: binds, prebattle-sequence: free-until-reveal}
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
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: carthag, against: bene-gesserit}
  - emperor plan: {leader: cheap-hero}
  - bene-gesserit voice: {must-not: cheap-hero}
  - expect:
      public: {battle.plans.emperor.leader: none}
  - emperor plan: {leader: cheap-hero}
    refused: bene-gesserit.voice.compliance
  - emperor plan: {dial: 0}
