title: A bribe is refused in every stage of set-up, even once spice is given out
cites:
  - setup.no-deals
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, fremen: 14}
steps:
  - atreides bribe: {to: bene-gesserit, spice: 1}
    refused: setup.no-deals
  - until: traitors
  - atreides bribe: {to: bene-gesserit, spice: 1}
    refused: setup.no-deals
  - until: forces
  - atreides bribe: {to: bene-gesserit, spice: 1}
    refused: setup.no-deals
  - fremen bribe: {to: bene-gesserit, spice: 1}
    refused: setup.no-deals
  - until: storm
  - atreides bribe: {to: bene-gesserit, spice: 1}
  - expect:
      atreides: {spice: 9}
      bene-gesserit: {spice: 5, bribes: 1}
