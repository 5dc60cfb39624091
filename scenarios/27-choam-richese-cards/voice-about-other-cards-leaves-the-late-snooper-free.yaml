title: A Voice that forbids any other kind of card does not forbid adding Portable Snooper
cites:
  - portable-snooper.late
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
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: bene-gesserit}
branches:
  projectile-defense:
    - bene-gesserit voice: {must-not: projectile-defense}
    - emperor plan: {leader: hasimir-fenring}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: []}
  poison-weapon:
    - bene-gesserit voice: {must-not: poison-weapon}
    - emperor plan: {leader: hasimir-fenring}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: []}
  worthless:
    - bene-gesserit voice: {must-not: worthless}
    - emperor plan: {leader: hasimir-fenring}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: []}
