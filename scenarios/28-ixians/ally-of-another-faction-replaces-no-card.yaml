title: An alliance without the Ixians gives no right to replace a card
cites:
  - ixians.ally.replace-card
start:
  game: [basic, advanced]
  factions: {guild: 8, ixians: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - until: {prompt: bid}
  - guild bid: 1
  - ixians pass
  - emperor pass
  - guild replace-card:
    refused: ixians.ally.replace-card
