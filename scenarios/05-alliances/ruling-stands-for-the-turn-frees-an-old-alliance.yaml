title: Under stands-for-the-turn an old alliance may be broken, but one that is made again or gains a member stands
cites:
  - alliance.break: rulebook p12
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  alliances: {members: 3, strongholds: 4}
  rulings: {break-in-same-nexus: stands-for-the-turn}
  deal:
    spice: [broken-land, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {turn: 3, prompt: nexus}
branches:
  it is made again:
    - atreides break-alliance
    - atreides ally: harkonnen
    - harkonnen ally: atreides
    - harkonnen break-alliance:
      refused: alliance.break
  it gains a member:
    - guild ally: atreides
    - atreides ally: guild
    - harkonnen ally: guild
    - harkonnen break-alliance:
      refused: alliance.break
    - guild break-alliance:
      refused: alliance.break
  two others ally:
    - guild ally: emperor
    - emperor ally: guild
    - atreides break-alliance
    - expect:
        public: {factions.harkonnen.ally: none, factions.guild.ally: emperor}
  an offer that nobody takes up:
    - atreides ally: guild
    - atreides break-alliance
    - expect:
        public: {factions.harkonnen.ally: none}
