title: Under goes-to-bank the Emperor receives only the ally's own share (Basic)
cites:
  - emperor.ally.funded-bid-advanced: revised-2.3 p13
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  rulings: {emperor-funds-ally-bid: goes-to-bank}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: bidding, faction: atreides}
  - emperor permit: {spice: 4}
  - atreides bid: {spice: 6, ally: 4}
  - until: revival
  - expect:
      atreides: {spice: 8}
      emperor: {spice: 8}  # 10 - 4 + 2
