title: The Voice used for an ally can be cancelled too (Advanced)
cites:
  - karama.cancel.voice: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
  deal:
    hands: {harkonnen: [karama, crysknife]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - bene-gesserit voice: {must: projectile-weapon}
  - harkonnen karama: {cancel: voice}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      harkonnen: {battle.plans.harkonnen.weapon: none}
