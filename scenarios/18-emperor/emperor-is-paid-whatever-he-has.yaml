title: The Emperor is paid for a card when he has no spice, when he was outbid, and when the buyer is his ally or has an ally's help
cites:
  - emperor.card-payments: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14, bene-gesserit: 17}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  no spice of his own:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 10
    - harkonnen pass
    - guild pass
    - bene-gesserit pass
    - until: {prompt: bid, faction: guild}
    - guild bid: 3
    - until: revival
    - expect:
        emperor: {spice: 3}
  outbid:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 2
    - harkonnen bid: 3
    - until: revival
    - expect:
        emperor: {spice: 13}
  his ally buys:
    - emperor ally: guild
    - guild ally: emperor
    - until: {prompt: bid, faction: guild}
    - guild bid: 3
    - until: revival
    - expect:
        emperor: {spice: 13}
  the buyer's ally pays a part:
    - harkonnen ally: guild
    - guild ally: harkonnen
    - harkonnen permit: {spice: 5}
    - until: {prompt: bid, faction: guild}
    - guild bid: {spice: 5, ally: 3}
    - until: revival
    - expect:
        emperor: {spice: 15}
