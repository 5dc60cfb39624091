title: Sandtrout drawn to pile B ends an alliance too, whatever its size
cites:
  - sandtrout.ends-alliances: ix-tleilaxu p11
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
  decks: [base, ix-tleilaxu]
  alliances: {members: 3, strongholds: 4}
  deal:
    spice: [old-gap, sihaya-ridge, shai-hulud, hagga-basin, broken-land, funeral-plain, sandtrout, habbanya-erg]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - harkonnen ally: atreides
  - harkonnen ally: emperor
  - atreides ally: harkonnen
  - emperor ally: harkonnen
  - until: {turn: 3, prompt: harvester}
  - expect:
      public: {factions.atreides.allies: [emperor, harkonnen], discards.spice-a: funeral-plain}
  - until: charity
  - expect:
      public:
        sandtrout: waiting
        factions: {atreides.allies: [], emperor.allies: [], harkonnen.allies: []}
        board.habbanya-erg.spice: 8
