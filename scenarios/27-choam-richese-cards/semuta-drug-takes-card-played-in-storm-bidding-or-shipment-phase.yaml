title: Semuta Drug takes a card played in the Storm, Bidding or Shipment phase, and its effect stands
cites:
  - semuta-drug.take
  - semuta-drug.effect-stands
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [weather-control, hajr], emperor: [kulon], richese: [karama]}
    treachery: [lasgun]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
branches:
  weather control:
    - until: {turn: 2, prompt: storm-cards}
    - harkonnen weather-control: 5
    - emperor semuta-drug: weather-control
    - expect:
        public: {storm: 6}
        emperor: {hand: [kulon, weather-control]}
  a karama that buys:
    - harkonnen pass
    - emperor pass
    - richese karama: buy
    - emperor semuta-drug: karama
    - expect:
        richese: {hand: [lasgun], spice: 6}
        emperor: {hand: [kulon, karama]}
  a karama that cancels:
    - until: {turn: 2, prompt: bid, faction: harkonnen}
    - harkonnen bid: 1
    - emperor pass
    - richese pass
    - richese karama: {cancel: bonus-card}
    - emperor semuta-drug: karama
    - expect:
        harkonnen: {hand-size: 3}
        emperor: {hand: [kulon, karama]}
  hajr:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
    - harkonnen hajr
    - emperor semuta-drug: hajr
    - harkonnen move: {forces: 1, from: carthag, to: polar-sink}
    - expect:
        public: {board.polar-sink.harkonnen: 1}
        emperor: {hand: [kulon, hajr]}
