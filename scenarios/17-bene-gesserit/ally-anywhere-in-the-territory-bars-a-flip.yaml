title: Advisors cannot choose to fight with their ally in another sector of the territory
cites:
  - bene-gesserit.advisors.flip-limits: faq-2020 p4
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, bene-gesserit: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 10}
  - bene-gesserit place: {false-wall-west@18: 1}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: bene-gesserit
  - bene-gesserit ally: fremen
  - until: charity
  - bene-gesserit become-fighters: false-wall-west
    refused: bene-gesserit.advisors.flip-limits
