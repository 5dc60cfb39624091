title: In their ally's battle the Atreides special Karama shows either plan, and to the Atreides alone
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14}
  turns: 2
  deal:
    hands: {atreides: [karama]}
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {prompt: fight}
  - emperor fight: {in: tueks-sietch, against: guild}
branches:
  the opponent's:
    - atreides special-karama: {see: guild}
    - guild plan: {leader: master-bewt, dial: 1}
    - expect:
        atreides: {battle.plans.guild: {leader: master-bewt, dial: 1}}
        emperor: {battle.plans.guild.leader: hidden}
  the ally's:
    - atreides special-karama: {see: emperor}
    - emperor plan: {leader: caid, dial: 1}
    - expect:
        atreides: {battle.plans.emperor: {leader: caid, dial: 1}}
        guild: {battle.plans.emperor.leader: hidden}
