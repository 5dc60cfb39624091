title: While the Bene Gesserit predict, nobody has a traitor card, a treachery card, spice or a force on the map
cites:
  - setup.stage.prediction: rulebook p18
  - setup.prediction-timing: rulebook p18
  - setup.decks: rulebook p6
  - setup.stages.public
start:
  game: [basic, advanced]
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
steps:
  - expect:
      public:
        turn: 0
        phase: prediction
        prompt: {name: predict, factions: [bene-gesserit]}
        board.arrakeen.atreides: 0
        board.carthag.harkonnen: 0
        board.tueks-sietch.guild: 0
        board.polar-sink.bene-gesserit: 0
        board.sietch-tabr.fremen: 0
        discards: {treachery: none, size: 0, spice-a: none, spice-b: none, spice-cards: []}
        next-spice: hidden
        auction: none
        queue: none
      atreides: {traitor-choices: [], traitors: [], hand: [], spice: 0, may: [], next-spice: hidden}
      bene-gesserit: {traitor-choices: [], traitors: [], hand: [], spice: 0, may: [predict], prediction: none}
      emperor: {traitor-choices: [], hand: [], spice: 0, may: [], factions.bene-gesserit.prediction: hidden}
      fremen: {traitor-choices: [], hand: [], spice: 0, may: []}
      guild: {traitor-choices: [], hand: [], spice: 0, may: []}
      harkonnen: {traitors: [], hand: [], spice: 0, may: []}
  - bene-gesserit predict: {faction: guild, turn: 10}
  - expect:
      public: {phase: traitors, prompt.factions: [atreides, bene-gesserit, emperor, fremen, guild]}
