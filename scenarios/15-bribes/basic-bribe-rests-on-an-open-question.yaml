title: A bribe in the Basic game rests on the ruling that allows it, and not on any order of Charity
notes: Rests on the option allowed of the open question bribes-in-basic.
cites:
  - bribes.who: rulebook p12
start:
  game: basic
  factions: {emperor: 8, guild: 11}
steps:
  - until: {prompt: charity}
  - guild done
  - guild bribe: {to: emperor, spice: 4}
    applies: [bribes-in-basic]
    without: [charity-order.others-unchanged]
  - expect:
      guild: {spice: 1}
      emperor: {spice: 10, bribes: 4}
