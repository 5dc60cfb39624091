title: Any two factions may ally, at a table of six and in the last turn
cites:
  - alliance.form: rulebook p12
  - alliance.public: rulebook p12
  - alliance.size: rulebook p12
start:
  game: [basic, advanced]
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  three pairs of neighbours:
    - atreides ally: bene-gesserit
    - bene-gesserit ally: atreides
    - emperor ally: fremen
    - fremen ally: emperor
    - guild ally: harkonnen
    - harkonnen ally: guild
    - expect:
        public: {factions.atreides.ally: bene-gesserit, factions.emperor.ally: fremen, factions.harkonnen.ally: guild}
  three pairs across the table:
    - harkonnen ally: emperor
    - guild ally: bene-gesserit
    - fremen ally: atreides
    - atreides ally: fremen
    - bene-gesserit ally: guild
    - emperor ally: harkonnen
    - expect:
        public: {factions.atreides.ally: fremen, factions.bene-gesserit.ally: guild, factions.harkonnen.ally: emperor}
    - atreides ally: harkonnen
      refused: alliance.size
