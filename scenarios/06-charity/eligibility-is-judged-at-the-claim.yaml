title: A bribe paid during another's Charity turn or during one's own counts when the claim is made
cites:
  - charity-order.others-unchanged
  - charity.claim: rulebook p8
start:
  game: advanced
  factions: {emperor: 8, guild: 11, fremen: 14}
steps:
  - until: {phase: charity, faction: emperor}
  - guild bribe: {to: fremen, spice: 4}
  - emperor bribe: {to: guild, spice: 3}
  - emperor done
  - guild claim-charity
  - guild done
  - fremen claim-charity:
    refused: charity.claim
  - fremen bribe: {to: emperor, spice: 3}
  - fremen claim-charity
  - expect:
      guild: {spice: 2, bribes: 3}
      fremen: {spice: 2, bribes: 4}
      emperor: {spice: 7, bribes: 3}
