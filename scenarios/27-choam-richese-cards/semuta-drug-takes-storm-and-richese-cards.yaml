title: Semuta Drug takes Weather Control, Truthtrance or another Richese card, whose effect stands
cites:
  - semuta-drug.take
  - semuta-drug.effect-stands
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [shield], atreides: [weather-control], richese: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: shipment
branches:
  weather control:
    - until: {turn: 2, prompt: storm-cards}
    - atreides weather-control: 5
    - emperor semuta-drug: weather-control
    - expect:
        emperor: {hand: [shield, weather-control], storm: 6}
  truthtrance:
    - richese truthtrance: {ask: emperor, whether: {holds: shield}}
    - emperor answer: yes
    - emperor semuta-drug: truthtrance
    - expect:
        emperor: {hand: [shield, truthtrance], truthtrance.answer: yes}
  distrans:
    - until: {turn: 2, phase: bidding}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - atreides bid: 1
    - until: revival
    - atreides distrans: {card: weather-control, to: richese}
    - emperor semuta-drug: distrans
    - expect:
        emperor: {hand: [shield, distrans]}
        richese: {hand: [truthtrance, weather-control]}
