title: The Ixians see the row and one card more, and neither their ally nor the Atreides do
cites:
  - ixians.bidding.look
start:
  game: [basic, advanced]
  factions: {guild: 8, ixians: 11, atreides: 14}
  deal:
    treachery: [lasgun, shield, snooper, hajr]
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
branches:
  nothing is seen as the phase starts:
    - until: bidding
    - expect: {ixians: {card-choices: []}}
  three factions make four cards:
    - until: {prompt: put-back}
    - expect:
        ixians: {card-choices: [lasgun, shield, snooper, hajr], hand-size: 1}
        atreides: {factions.ixians.card-choices: hidden, card-choices: [], auction: none}
        public: {factions.ixians.card-choices: hidden, prompt.factions: [ixians]}
  an ally is shown nothing:
    - until: {turn: 2, prompt: nexus}
    - guild ally: ixians
    - ixians ally: guild
    - until: {prompt: put-back}
    - expect:
        ixians: {card-choices: [lasgun, shield, snooper, hajr]}
        guild: {factions.ixians.card-choices: hidden, card-choices: []}
