title: Richese's special Karama buys any cache card in any phase, and the Emperor is paid even as its ally
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, emperor: 11, atreides: 14}
  deal:
    hands: {richese: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese  # idle play removes Stone Burner and Semuta Drug, then Residual Poison on turn 3
branches:
  storm:
    - until: {turn: 3, phase: storm}
    - richese special-karama: {buy: residual-poison}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [residual-poison], spice: 2}
        emperor: {spice: 13}
  spice-blow:
    - until: {turn: 3, phase: spice-blow}
    - richese special-karama: {buy: portable-snooper}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [portable-snooper], spice: 2}
        emperor: {spice: 13}
  charity:
    - until: {turn: 2, phase: charity}
    - richese special-karama: {buy: semuta-drug}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [semuta-drug], spice: 2}
        emperor: {spice: 13}
  bidding:
    - until: {turn: 2, phase: bidding}
    - richese special-karama: {buy: ornithopter}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [ornithopter], spice: 2}
        emperor: {spice: 13}
  revival:
    - until: {turn: 2, phase: revival}
    - richese special-karama: {buy: nullentropy-box}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [nullentropy-box], spice: 2}
        emperor: {spice: 13}
  shipment:
    - until: {turn: 2, phase: shipment}
    - richese special-karama: {buy: mirror-weapon}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [mirror-weapon], spice: 2}
        emperor: {spice: 13}
  battle:
    - until: {turn: 2, phase: battle}
    - richese special-karama: {buy: karama}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [karama], spice: 2}
        emperor: {spice: 13}
  collection:
    - until: {turn: 2, phase: collection}
    - richese special-karama: {buy: juice-of-sapho}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [juice-of-sapho], spice: 2}
        emperor: {spice: 13}
  mentat:
    - until: {turn: 2, phase: mentat}
    - richese special-karama: {buy: distrans}
    - until: {turn: 4, phase: storm}
    - expect:
        richese: {hand: [distrans], spice: 2}
        emperor: {spice: 13}
