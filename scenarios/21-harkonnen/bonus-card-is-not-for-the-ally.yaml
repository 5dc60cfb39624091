title: The bonus card comes when the ally pays, and never goes to the ally
cites:
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11}
  deal:
    hands: {harkonnen: [baliset, kulon], emperor: [hajr]}
    treachery: [shield, snooper, lasgun]
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: bidding, faction: harkonnen}
branches:
  the ally pays for their card:
    - emperor permit: {spice: 2}
    - harkonnen bid: {spice: 2, ally: 2}
    - emperor pass
    - expect:
        harkonnen: {hand: [baliset, kulon, shield, lasgun]}
        emperor: {hand: [hajr]}
  they pay for the ally's card:
    - harkonnen permit: {spice: 2}
    - harkonnen pass
    - emperor bid: {spice: 2, ally: 2}
    - harkonnen pass
    - expect:
        harkonnen: {hand: [baliset, kulon]}
        emperor: {hand: [hajr, shield]}
