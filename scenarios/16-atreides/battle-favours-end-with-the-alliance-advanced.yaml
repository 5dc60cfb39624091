title: Prescience, the Voice and Harkonnen traitors no longer serve a former ally (Advanced)
cites:
  - atreides.ally.prescience: rulebook p17
  - bene-gesserit.ally.voice: rulebook p18
  - harkonnen.ally.traitor: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14, harkonnen: 17}
  deal:
    traitors: {harkonnen: [alia]}
    spice: [red-chasm, hagga-basin, shai-hulud, sihaya-ridge, funeral-plain, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  Prescience:
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - atreides prescience: leader
    - harkonnen disclose: feyd-rautha
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 3, prompt: nexus}
    - emperor break-alliance
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - atreides prescience: leader
      refused: [atreides.prescience, atreides.ally.prescience]
  the Voice:
    - emperor ally: bene-gesserit
    - bene-gesserit ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: lasgun}
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 3, prompt: nexus}
    - emperor break-alliance
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: lasgun}
      refused: [bene-gesserit.voice, bene-gesserit.ally.voice]
  a traitor:
    - emperor ally: harkonnen
    - harkonnen ally: emperor
    - until: {turn: 3, prompt: nexus}
    - emperor break-alliance
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: battle
    - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
    - emperor plan: {leader: caid}
    - bene-gesserit plan: {leader: alia}
    - harkonnen call-traitor:
      refused: harkonnen.ally.traitor
