title: The Voice treats Mirror Weapon as itself, and not as the weapon that it will copy
cites:
  - mirror-weapon.identity
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11, richese: 14}
  deal:
    hands: {bene-gesserit: [chaumas]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
branches:
  poison weapons are forbidden:
    - bene-gesserit voice: {must-not: poison-weapon}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - expect:
        bene-gesserit: {dead-leaders: [alia]}
  it is forbidden by name:
    - bene-gesserit voice: {must-not: mirror-weapon}
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
      refused: bene-gesserit.voice.compliance
