title: With two factions the eight cards dealt come from their ten leaders
notes: Open chance deals the alphabetically first card, which would be Alia if absent factions' leaders were in the deck.
cites:
  - setup.traitor-pool: rulebook p6
  - players.absent-factions: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    traitors:
      harkonnen: [beast-rabban, captain-iakin-nefud, esmar-tuek, feyd-rautha]
      guild: [staban-tuek, umman-kudu, soo-soo-sook, any]
steps:
  - expect:
      guild: {traitor-choices: [staban-tuek, umman-kudu, soo-soo-sook, guild-rep]}
      harkonnen: {traitors: [beast-rabban, captain-iakin-nefud, esmar-tuek, feyd-rautha]}
