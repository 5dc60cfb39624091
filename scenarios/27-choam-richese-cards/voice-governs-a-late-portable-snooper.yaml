title: The Voice forbids a late Portable Snooper, or forces it into the plan
cites:
  - portable-snooper.voice
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11, richese: 14}
  deal:
    hands: {emperor: [kulon], bene-gesserit: [chaumas]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
branches:
  poison defenses are forbidden:
    - bene-gesserit voice: {must-not: poison-defense}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor plan: {leader: bashar, defense: portable-snooper}
      refused: [bene-gesserit.voice.compliance, portable-snooper.voice]
    - emperor plan: {leader: bashar}
    - emperor portable-snooper:
      refused: portable-snooper.voice
  it is forbidden by name:
    - bene-gesserit voice: {must-not: portable-snooper}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor plan: {leader: bashar}
    - emperor portable-snooper:
      refused: portable-snooper.voice
  a poison defense is demanded:
    - bene-gesserit voice: {must: poison-defense}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor plan: {leader: bashar}
      refused: [bene-gesserit.voice.compliance, portable-snooper.voice]
    - emperor plan: {leader: bashar, defense: portable-snooper}
    - expect:
        emperor: {dead-leaders: []}
  shields are forbidden:
    - bene-gesserit voice: {must-not: projectile-defense}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor plan: {leader: bashar}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: []}
