title: Under before-distance-known only the Fremen know the storm card while Weather Control may be played
cites:
  - fremen.storm-foresight: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {weather-control-timing: before-distance-known}
  deal:
    storm: [2]
steps:
  - until: {turn: 2, prompt: weather-control}
  - expect:
      emperor: {next-storm: hidden}
      fremen: {next-storm: 2}
  - until: {prompt: storm-cards}
  - expect:
      emperor: {next-storm: 2}
