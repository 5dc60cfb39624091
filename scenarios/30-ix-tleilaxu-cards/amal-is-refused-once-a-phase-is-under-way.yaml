title: Amal cannot be played in set-up, once a phase is under way, or by a faction that does not hold it
cites:
  - amal.timing
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11, emperor: 14}
  deal:
    hands: {ixians: [amal]}
branches:
  in set-up:
    - until: {prompt: keep-card}
    - ixians amal:
      refused: [amal.timing, amal.effect]
  at the storm dial:
    - until: {prompt: dial}
    - ixians amal:
      refused: amal.timing
  at the first window of the spice blow:
    - until: {prompt: thumper}
    - ixians amal:
      refused: amal.timing
  at the first bid:
    - until: {prompt: bid}
    - ixians amal:
      refused: amal.timing
  before the first revival:
    - until: {prompt: revival}
    - ixians amal:
      refused: amal.timing
  before the first shipment:
    - until: {prompt: shipment}
    - ixians amal:
      refused: amal.timing
  before the first battle is chosen:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - ixians amal:
      refused: amal.timing
  without the card:
    - until: bidding
    - atreides amal:
      refused: [amal.effect, amal.timing]
  a second time:
    - until: bidding
    - ixians amal
    - ixians amal:
      refused: [amal.effect, amal.timing]
