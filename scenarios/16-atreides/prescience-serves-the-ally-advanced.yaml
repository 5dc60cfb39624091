title: The Atreides may question their ally's opponent, and no one else's (Advanced)
cites:
  - atreides.ally.prescience: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14, harkonnen: 17}
  deal:
    spice: [broken-land, cielago-north, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
branches:
  the ally's battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - atreides prescience: leader
    - guild disclose: esmar-tuek
    - expect:
        emperor: {battle.plans.guild.leader: esmar-tuek}
        atreides: {battle.plans.guild.leader: esmar-tuek}
        harkonnen: {battle.plans.guild.leader: hidden}
    - guild plan: {leader: staban-tuek}
      refused: [atreides.prescience, atreides.ally.prescience, battle.unfixed-elements]
    - emperor plan: {leader: bashar}
    - expect:
        atreides: {battle.plans.emperor.leader: hidden}
  a battle of strangers:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: tueks-sietch, against: harkonnen}
    - atreides prescience: leader
      refused: [atreides.prescience, atreides.ally.prescience]
