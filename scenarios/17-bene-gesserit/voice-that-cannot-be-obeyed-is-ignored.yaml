title: An order that no plan could obey is ignored, and shows nothing of the hand
cites:
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [crysknife, shield]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit voice: {must: poison-weapon}
  - expect:
      public: {prompt: {name: plan, factions: [bene-gesserit, harkonnen]}}
      bene-gesserit: {factions.harkonnen.hand: hidden, battle.plans.harkonnen.weapon: hidden}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - bene-gesserit plan: {leader: alia}
  - expect:
      public: {battle.winner: harkonnen, factions.bene-gesserit.dead-leaders: [alia]}
