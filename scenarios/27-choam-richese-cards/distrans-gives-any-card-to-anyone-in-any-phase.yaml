title: Distrans gives a Karama to an ally, the Harkonnen or Richese in any phase, with no bonus and for nothing
cites:
  - distrans.give: choam-richese p5
  - distrans.timing: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, richese: 14, atreides: 17}
  deal:
    hands: {emperor: [karama], harkonnen: [shield, snooper], richese: [kulon], atreides: [lasgun]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
branches:
  storm, to atreides:
    - until: {turn: 3, phase: storm}
    - emperor distrans: {card: karama, to: atreides}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        atreides: {hand: [lasgun, karama]}
  spice-blow, to harkonnen:
    - until: {turn: 3, phase: spice-blow}
    - emperor distrans: {card: karama, to: harkonnen}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        harkonnen: {hand: [shield, snooper, karama]}
  charity, to richese:
    - until: {turn: 3, phase: charity}
    - emperor distrans: {card: karama, to: richese}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        richese: {hand: [kulon, karama]}
  bidding, to atreides:
    - until: {turn: 3, phase: bidding}
    - emperor distrans: {card: karama, to: atreides}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        atreides: {hand: [lasgun, karama]}
  revival, to harkonnen:
    - until: {turn: 3, phase: revival}
    - emperor distrans: {card: karama, to: harkonnen}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        harkonnen: {hand: [shield, snooper, karama]}
  shipment, to richese:
    - until: {turn: 3, phase: shipment}
    - emperor distrans: {card: karama, to: richese}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        richese: {hand: [kulon, karama]}
  battle, to atreides:
    - until: {turn: 3, phase: battle}
    - emperor distrans: {card: karama, to: atreides}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        atreides: {hand: [lasgun, karama]}
  collection, to harkonnen:
    - until: {turn: 3, phase: collection}
    - emperor distrans: {card: karama, to: harkonnen}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        harkonnen: {hand: [shield, snooper, karama]}
  mentat, to richese:
    - until: {turn: 3, phase: mentat}
    - emperor distrans: {card: karama, to: richese}
    - until: {turn: 4, phase: storm}
    - expect:
        emperor: {hand: [], spice: 9}
        richese: {hand: [kulon, karama]}
