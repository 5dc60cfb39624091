title: Under free-until-reveal a late Voice or Prescience for an ally reopens both plans, and shows nothing of the old ones
cites:
  - bene-gesserit.ally.voice: rulebook p18
  - atreides.ally.prescience: rulebook p17
start:
  game: basic
  factions: {emperor: 8, guild: 11, atreides: 14, bene-gesserit: 17}
  rulings: {prebattle-sequence: free-until-reveal}
  deal:
    hands: {emperor: [crysknife], guild: [chaumas], atreides: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - guild ally: bene-gesserit
  - bene-gesserit ally: guild
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: battle
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, weapon: crysknife}
  - guild plan: {leader: staban-tuek, weapon: chaumas}
branches:
  the Voice:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - expect:
        public: {prompt: {name: plan, factions: [emperor, guild]}}
        guild: {battle.plans.emperor.leader: hidden}
    - emperor plan: {leader: bashar, weapon: crysknife}
      refused: bene-gesserit.voice.compliance
  Prescience:
    - atreides prescience: weapon
    - expect:
        emperor: {battle.plans.guild.weapon: hidden}
    - guild disclose: none
    - expect:
        emperor: {battle.plans.guild: {weapon: none, leader: hidden}, prompt: {name: plan, factions: [emperor, guild]}}
        bene-gesserit: {battle.plans.guild.weapon: hidden}
  each in a round of its own:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - atreides prescience: leader
    - guild disclose: guild-rep
    - emperor plan: {leader: bashar, weapon: crysknife}
      refused: bene-gesserit.voice.compliance
    - emperor plan: {leader: caid}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {battle.winner: emperor}
  Prescience after a cancelled Voice:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - atreides karama: {cancel: voice}
    - atreides prescience: leader
    - guild disclose: guild-rep
    - emperor plan: {leader: caid, weapon: crysknife}
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: [bene-gesserit.voice, karama.cancel.voice, battle.voice-before-prescience]
