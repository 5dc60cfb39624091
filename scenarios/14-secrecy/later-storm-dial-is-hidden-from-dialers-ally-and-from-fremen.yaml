title: A later storm dial is hidden from the dialer's ally and from the Fremen
cites:
  - secrecy.sealed-choices: rulebook p7
  - storm.later-dial: rulebook p7
start:
  game: basic
  factions: {atreides: 8, fremen: 11, emperor: 14, guild: 17}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {turn: 3, prompt: dial}
  - atreides dial: 3
  - expect:
      emperor: {factions.atreides.storm-dial: hidden}
      fremen: {factions.atreides.storm-dial: hidden}
      guild: {factions.atreides.storm-dial: hidden}
      atreides: {storm-dial: 3}
