title: The Voice for an ally bars a late Portable Snooper, unless a Karama cancels it
cites:
  - portable-snooper.voice
  - portable-snooper.late
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, richese: 14, bene-gesserit: 17}
  deal:
    hands: {harkonnen: [chaumas, kulon], richese: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: bene-gesserit
  - bene-gesserit ally: harkonnen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  forbidden:
    - bene-gesserit voice: {must-not: poison-defense}
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: caid}
    - emperor portable-snooper:
      refused: portable-snooper.voice
  cancelled:
    - bene-gesserit voice: {must-not: poison-defense}
    - richese karama: {cancel: voice}
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: caid}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: []}
  demanded by name:
    - bene-gesserit voice: {must: portable-snooper}
    - emperor plan: {leader: caid}
      refused: [bene-gesserit.voice.compliance, portable-snooper.voice]
