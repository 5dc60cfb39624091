title: La La La makes one faction pay for every further force that it revives in that phase
cites:
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, choam: 14}
  deal:
    hands: {choam: [la-la-la]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: carthag}  # 10 - 4 = 6 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha, dial: 2}
branches:
  before any revival:
    - until: {turn: 2, phase: revival, prompt: revival}
    - choam la-la-la: atreides
    - atreides revive: {forces: 2}
    - harkonnen revive: {forces: 2}
    - expect:
        atreides: {spice: 2, tanks: 2}  # 6 - 2 * 2
        harkonnen: {spice: 10, tanks: 0}
        choam: {hand: [], spice: 14}
  after one free force:
    - until: {turn: 2, phase: revival, prompt: revival}
    - atreides revive: {forces: 1}
    - choam la-la-la: atreides
    - atreides revive: {forces: 1}
    - expect:
        atreides: {spice: 4, tanks: 2}
  for that turn only:
    - until: {turn: 2, phase: revival, prompt: revival}
    - choam la-la-la: atreides
    - until: {turn: 3, phase: revival, prompt: revival}
    - atreides revive: {forces: 2}
    - expect:
        atreides: {spice: 6, tanks: 2}
  not outside revival:
    - until: {turn: 2, phase: bidding, prompt: bid}
    - choam la-la-la: atreides
      refused: choam.worthless.la-la-la
