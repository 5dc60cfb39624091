title: The Voice is one order of a listed kind, given before any plan, and binds only the opponent
cites:
  - bene-gesserit.voice: rulebook p18
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11}
  deal:
    hands: {harkonnen: [kulon, shield], bene-gesserit: [baliset]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: bene-gesserit}
branches:
  once:
    - bene-gesserit voice: {must-not: worthless}
    - bene-gesserit voice: {must: projectile-defense}
      refused: bene-gesserit.voice
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - bene-gesserit plan: {leader: alia, weapon: baliset}
    - expect:
        bene-gesserit: {battle.plans.bene-gesserit.weapon: baliset}
  not after a plan:
    - harkonnen plan: {leader: feyd-rautha}
    - bene-gesserit voice: {must: worthless}
      refused: bene-gesserit.voice
  not any card:
    - bene-gesserit voice: {must-not: karama}
      refused: bene-gesserit.voice
    - bene-gesserit voice: {must: crysknife}
      refused: bene-gesserit.voice
