title: Richese gives its ally a Richese card in any phase, for nothing and with no Harkonnen bonus
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {richese: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {richese: [kulon], harkonnen: [shield, snooper]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese bid: 1
  - until: {turn: 2, prompt: nexus}
  - richese ally: harkonnen
  - harkonnen ally: richese
branches:
  storm:
    - until: {turn: 3, phase: storm}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  spice-blow:
    - until: {turn: 3, phase: spice-blow}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  charity:
    - until: {turn: 3, phase: charity}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  bidding:
    - until: {turn: 3, phase: bidding}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  revival:
    - until: {turn: 3, phase: revival}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  shipment:
    - until: {turn: 3, phase: shipment}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  battle:
    - until: {turn: 3, phase: battle}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  collection:
    - until: {turn: 3, phase: collection}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
  mentat:
    - until: {turn: 3, phase: mentat}
    - richese give-card: stone-burner
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [kulon], spice: 4}
        harkonnen: {hand: [shield, snooper, stone-burner], spice: 10}
