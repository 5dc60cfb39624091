title: The Ixians ally with the Guild on turn 2, and look at the four cards that nobody bought on turn 1
cites:
  - alliance.form: rulebook p12
start:
  game: [basic, advanced]
  factions: {guild: 8, ixians: 11, emperor: 14}
  deal:
    hands: {guild: [karama], ixians: [kulon], emperor: [karama]}
    treachery: [lasgun, shield, snooper, hajr]
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}  # so it has no income, and 5 spice in either game
  - until: {turn: 2, prompt: nexus}
  - guild ally: ixians
  - ixians ally: guild
  - until: {prompt: put-back}
  - expect:
      ixians: {ally: guild, card-choices: [lasgun, shield, snooper, hajr]}
