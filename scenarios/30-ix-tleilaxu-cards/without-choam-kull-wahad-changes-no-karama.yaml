title: Without CHOAM, the box's cards make no Karama wait, and a faction with one may bid beyond its spice
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {atreides: 8, tleilaxu: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], tleilaxu: [kull-wahad]}
    treachery: [hajr]
steps:
  - until: {prompt: bid, faction: atreides}
branches:
  a bid beyond its spice:
    - atreides bid: 11
    - until: revival
    - expect:
        atreides: {hand: [hajr], spice: 10}
  a purchase:
    - atreides karama: buy
    - tleilaxu kull-wahad:
      refused: choam.worthless.effect-instead
    - expect:
        atreides: {hand: [hajr]}
