title: The Voice serves the Bene Gesserit and their ally in one turn
cites:
  - bene-gesserit.ally.voice: rulebook p18
  - bene-gesserit.voice: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, harkonnen: 14, guild: 17}
  deal:
    hands: {harkonnen: [snooper, kulon], guild: [shield]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: emperor
  - emperor ally: bene-gesserit
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit voice: {must: poison-defense}
  - bene-gesserit plan: {leader: alia}
  - harkonnen plan: {leader: feyd-rautha, defense: snooper}
  - emperor fight: {in: tueks-sietch, against: guild}
  - bene-gesserit voice: {must: projectile-defense}
  - guild plan: {leader: guild-rep}
    refused: bene-gesserit.voice.compliance
  - guild plan: {leader: guild-rep, defense: shield}
