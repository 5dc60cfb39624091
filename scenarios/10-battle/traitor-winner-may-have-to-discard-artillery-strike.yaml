title: With the ruling discard, a side that wins by a traitor discards its Artillery Strike and may keep its Shield
cites:
  - artillery-strike.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  decks: [base, choam-richese]
  rulings: {traitor-one-use-cards: discard}
  deal:
    traitors: {harkonnen: [staban-tuek]}
    hands: {harkonnen: [artillery-strike, shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu, weapon: artillery-strike, defense: shield}
  - guild plan: {leader: staban-tuek}
  - harkonnen call-traitor
  - expect:
      harkonnen: {hand: [shield], discards.treachery: artillery-strike}
