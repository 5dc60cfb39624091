title: The Bene Gesserit revive one force free and pay the bank for two more
cites:
  - revival.free: rulebook p9
  - revival.paid: rulebook p9
  - revival.force-limit: rulebook p9
  - revival.to-reserves: rulebook p9
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 4, to: tueks-sietch}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: tueks-sietch, against: guild}
  - bene-gesserit plan: {leader: alia}
  - guild plan: {leader: staban-tuek, dial: 1}
  - emperor bribe: {to: bene-gesserit, spice: 5}
  - until: {turn: 2, phase: revival, faction: bene-gesserit}
  - bene-gesserit revive: {forces: 4}
    refused: revival.force-limit
branches:
  one:
    - bene-gesserit revive: {forces: 1}
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
        bene-gesserit: {spice: 6, reserves: 16}
  three:
    - bene-gesserit revive: {forces: 3}
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
        bene-gesserit: {spice: 2, tanks: 1, reserves: 18}
        emperor: {spice: 5}
