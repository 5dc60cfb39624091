title: The prediction is hidden from an ally, and after its turn has passed
cites:
  - bene-gesserit.prediction.choose: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - bene-gesserit predict: {faction: emperor, turn: 1}
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: emperor
  - emperor ally: bene-gesserit
  - until: charity
  - expect:
      bene-gesserit: {prediction: {faction: emperor, turn: 1}}
      emperor: {factions.bene-gesserit.prediction: hidden}
      atreides: {factions.bene-gesserit.prediction: hidden}
