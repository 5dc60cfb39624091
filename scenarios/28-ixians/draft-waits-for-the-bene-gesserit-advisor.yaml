title: In Advanced the Ixians see no card until the Bene Gesserit have placed their starting force
cites:
  - ixians.draft: ix-tleilaxu p8
  - setup.stages: rulebook p6
start:
  game: advanced
  factions: {ixians: 8, bene-gesserit: 11}
  deal:
    hands: {ixians: [shield], bene-gesserit: [lasgun]}
steps:
  - until: {prompt: place}
  - expect: {ixians: {card-choices: [], prompt.factions: [bene-gesserit]}}
  - ixians keep-card: shield
    refused: ixians.draft
  - bene-gesserit place: {polar-sink: 1}
  - expect: {ixians: {card-choices: [shield, lasgun], phase: forces, prompt.name: keep-card}}
