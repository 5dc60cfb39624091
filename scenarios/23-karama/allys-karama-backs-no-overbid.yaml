title: An ally's Karama backs no overbid
cites:
  - karama.overbid: revised-2.3 p14
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, atreides: 14}
  deal:
    hands: {emperor: [karama], bene-gesserit: [shield]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: emperor
  - emperor ally: bene-gesserit
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit bid: 6
    refused: bidding.bid-limit
  - bene-gesserit pass
  - emperor bid: 11
  - atreides pass
  - bene-gesserit pass
  - expect:
      emperor: {spice: 10, discards.treachery: karama}
      bene-gesserit: {spice: 5}
