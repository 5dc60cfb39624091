title: A committed plan is secret and final, and both are shown when the second is committed
cites:
  - battle.plan-secret: rulebook p10
  - battle.reveal
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper], guild: [shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar}
    refused: battle.plan-secret
branches:
  the aggressor commits first:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: snooper}
    - expect:
        public: {prompt.factions: [guild], battle.plans.harkonnen: {leader: hidden, dial: hidden, weapon: hidden, defense: hidden}}
        guild: {battle.plans.harkonnen: {leader: hidden, dial: hidden, weapon: hidden, defense: hidden}}
        harkonnen: {battle.plans.harkonnen: {leader: feyd-rautha, dial: 0, weapon: crysknife, defense: snooper}}
    - harkonnen plan: {leader: beast-rabban}
      refused: [battle.plan-secret, battle.reveal, battle.unfixed-elements]
    - guild plan: {leader: guild-rep, dial: 2, defense: shield}
    - until: {prompt: call-traitor}
    - expect:
        public: {battle.plans: {harkonnen: {leader: feyd-rautha, dial: 0, weapon: crysknife, defense: snooper}, guild: {leader: guild-rep, dial: 2, weapon: none, defense: shield}}}
    - guild plan: {leader: staban-tuek, dial: 2}
      refused: battle.reveal
  the defender commits first:
    - guild plan: {leader: guild-rep, dial: 2}
    - expect:
        harkonnen: {prompt.factions: [harkonnen], battle.plans.guild: {leader: hidden, dial: hidden, weapon: hidden, defense: hidden}}
        emperor: {battle.plans.guild: {leader: hidden, dial: hidden}}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        emperor: {battle.plans: {guild: {leader: guild-rep, dial: 2}, harkonnen.leader: feyd-rautha}}
