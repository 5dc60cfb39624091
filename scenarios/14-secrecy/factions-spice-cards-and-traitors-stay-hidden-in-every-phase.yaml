title: A faction's spice, cards and traitors stay hidden in every phase
cites:
  - secrecy.private-holdings: rulebook p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  turns: 2
steps:
  - until: {turn: 2, phase: storm}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: charity}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: bidding}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: revival}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: shipment}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: battle}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: collection}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
  - until: {turn: 2, phase: mentat}
  - expect:
      atreides:
        factions.harkonnen.spice: hidden
        factions.harkonnen.hand: hidden
        factions.harkonnen.traitors: hidden
      harkonnen: {factions.emperor.spice: hidden, factions.emperor.hand: hidden, factions.emperor.traitors: hidden}
