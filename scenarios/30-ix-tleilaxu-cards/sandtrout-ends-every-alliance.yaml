title: Sandtrout ends every alliance and brings no Nexus, and the territory drawn after it gives its usual spice
cites:
  - sandtrout.ends-alliances: ix-tleilaxu p11
  - sandtrout.waits
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
  decks: [base, ix-tleilaxu]
  deal:
    spice: [old-gap, shai-hulud, sihaya-ridge, sandtrout, hagga-basin]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - harkonnen ally: guild
  - guild ally: harkonnen
  - until: charity
  - emperor permit: {spice: 5}
  - until: {turn: 3, phase: spice-blow}
  - expect:
      public: {sandtrout: none, factions.atreides.ally: emperor, factions.guild.ally: harkonnen}
  - until: charity  # idle play would fail at a Nexus
branches:
  nobody has an ally:
    - expect:
        public:
          sandtrout: waiting
          factions: {atreides.ally: none, emperor.ally: none, harkonnen.ally: none, guild.ally: none}
          board.hagga-basin.spice: 6
          board.sihaya-ridge.spice: 6
          discards.spice-a: hagga-basin
  the former ally pays for nothing:
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 11
      refused: bidding.bid-limit
  former allies fight:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - fight: {in: arrakeen, between: [atreides, emperor]}
    - expect:
        public: {battle.in: arrakeen}
