title: An alliance is public but opens no shield (Advanced)
cites:
  - secrecy.private-holdings: rulebook p12
  - secrecy.public-state
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    spice: [broken-land, cielago-north, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: revival
  - expect:
      atreides: {factions.guild: {spice: hidden, hand: hidden, hand-size: hidden, traitors: hidden}}
      emperor: {factions: {atreides.ally: guild, guild.ally: atreides}}
