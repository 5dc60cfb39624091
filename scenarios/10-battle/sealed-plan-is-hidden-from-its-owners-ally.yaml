title: A sealed plan is hidden from its owner's ally, and the second battle's plans are as secret as the first's
cites:
  - battle.plan-secret: rulebook p10
  - secrecy.sealed-choices: rulebook p7
  - battle.reveal
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
  deal:
    hands: {emperor: [crysknife]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - emperor move: {forces: 1, from: carthag, to: hagga-basin@12}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: hagga-basin@12}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring, weapon: crysknife}
  - expect:
      fremen: {battle.plans.emperor: hidden}
      harkonnen: {battle.plans.emperor: hidden}
  - harkonnen plan: {leader: umman-kudu}
  - emperor fight: {in: hagga-basin, against: guild}
  - guild plan: {leader: guild-rep}
  - expect:
      emperor: {battle.plans.guild: hidden}
      harkonnen: {battle.plans.guild: hidden}
  - guild plan: {leader: staban-tuek}
    refused: [battle.reveal, battle.unfixed-elements]
  - emperor plan: {leader: caid, weapon: crysknife}
  - expect:
      harkonnen:
        battle.plans.emperor.leader: caid
        battle.plans.emperor.weapon: crysknife
        battle.plans.guild.leader: guild-rep
