title: Under the ruling until-result the Voice still forbids Portable Snooper after the traitor calls, and Juice of Sapho may answer it
cites:
  - portable-snooper.late
  - portable-snooper.voice
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11, richese: 14}
  rulings: {portable-snooper-deadline: until-result}
  deal:
    hands: {bene-gesserit: [chaumas], richese: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - emperor done
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: bene-gesserit}
branches:
  the voice:
    - bene-gesserit voice: {must-not: poison-defense}
    - emperor plan: {leader: captain-aramsham}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - until: {prompt: aggressor}
    - emperor portable-snooper:
      refused: portable-snooper.voice
  juice of sapho answers:
    - emperor plan: {leader: captain-aramsham}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - until: {prompt: aggressor}
    - emperor portable-snooper
    - until: {prompt: aggressor}
    - bene-gesserit juice-of-sapho: {mode: aggressor, scope: battle}
    - until: collection
    - expect:
        emperor: {battle.winner: bene-gesserit, dead-leaders: []}
  it follows juice of sapho:
    - emperor plan: {leader: hasimir-fenring}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - until: {prompt: aggressor}
    - bene-gesserit juice-of-sapho: {mode: aggressor, scope: battle}
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: []}
