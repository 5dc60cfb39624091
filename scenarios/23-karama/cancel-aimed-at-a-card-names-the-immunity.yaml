title: A cancel aimed at the effect of a treachery card is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {fremen: [hajr], emperor: [karama], guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  Hajr:
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - fremen hajr
    - emperor karama: {cancel: fremen-movement}
      refused: karama.immune.victory
  Truthtrance:
    - guild truthtrance: {ask: emperor, whether: {holds: karama}}
    - emperor karama: {cancel: prescience}
      refused: karama.immune.victory
