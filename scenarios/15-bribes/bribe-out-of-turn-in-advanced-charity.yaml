title: The order of Advanced Charity does not stop a bribe out of turn, and has no bearing on bribes in other phases
cites:
  - charity-order.others-unchanged
  - bribes.who: rulebook p12
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
branches:
  during another faction's Charity turn:
    - until: {phase: charity, faction: emperor}
    - guild bribe: {to: emperor, spice: 4}
      applies: [charity-order.others-unchanged]
      without: [bribes-in-basic]
    - emperor done
    - guild claim-charity
    - expect:
        guild: {spice: 2}  # 5 - 4, raised to 2
        emperor: {spice: 10, bribes: 4}
  during another faction's Revival turn:
    - until: {phase: revival, faction: emperor}
    - guild bribe: {to: emperor, spice: 4}
      without: [charity-order.others-unchanged]
    - expect:
        guild: {spice: 1}
        emperor: {spice: 10, bribes: 4}
