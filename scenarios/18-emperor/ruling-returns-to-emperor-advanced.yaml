title: Under returns-to-emperor the Emperor's share of the ally's card comes back (Advanced)
cites:
  - emperor.ally.funded-bid-basic: faq-2020 p2
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  rulings: {emperor-funds-ally-bid: returns-to-emperor}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: bidding, faction: atreides}
  - emperor permit: {spice: 4}
  - atreides bid: {spice: 6, ally: 4}
  - until: revival
  - expect:
      atreides: {spice: 10}
      emperor: {spice: 12}  # 10 - 4 + 6
