title: The Voice is given afresh in each battle, and an order ends with its battle
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11, fremen: 14}
  deal:
    hands: {harkonnen: [snooper, shield], fremen: [crysknife]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: hagga-basin@13}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: hagga-basin@12}
  - until: battle
  - bene-gesserit fight: {in: hagga-basin, against: harkonnen}
  - bene-gesserit voice: {must-not: projectile-defense}
  - bene-gesserit plan: {leader: alia}
  - harkonnen plan: {leader: umman-kudu}
branches:
  the same territory:
    - bene-gesserit fight: {in: hagga-basin, against: fremen}
    - bene-gesserit voice: {must: projectile-weapon}
    - fremen plan: {leader: jamis}
      refused: bene-gesserit.voice.compliance
    - fremen plan: {leader: jamis, weapon: crysknife}
  the same enemy, with a new order:
    - bene-gesserit fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
  the same enemy, with no order:
    - bene-gesserit fight: {in: carthag, against: harkonnen}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: shield}
