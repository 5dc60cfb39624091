title: The Emperor's gift supports the ally's forces in a battle already begun
cites:
  - emperor.ally.gift: faq-2020 p5
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 5, to: carthag}
  - until: battle
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - until: {prompt: plan}
  - emperor give: 2
  - bene-gesserit plan: {leader: alia, dial: 2, spice: 2}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      bene-gesserit: {battle.winner: bene-gesserit, spice: 0}
      emperor: {spice: 8}
