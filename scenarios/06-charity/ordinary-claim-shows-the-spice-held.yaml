title: In the Advanced game an ordinary claim shows everyone whether it was made on 0 spice or on 1
cites:
  - charity.shows-spice
start:
  game: advanced
  factions: {emperor: 8, guild: 11, bene-gesserit: 14}
steps:
  - until: charity
  - emperor bribe: {to: bene-gesserit, spice: 10}
  - guild bribe: {to: bene-gesserit, spice: 4}
branches:
  claimed:
    - emperor claim-charity
    - emperor done
    - guild claim-charity
    - expect:
        public: {factions.emperor: {shown-spice: 0, spice: hidden}, factions.guild.shown-spice: 1}
    - until: {turn: 2}
    - expect:
        public: {factions.emperor.shown-spice: none}
  not claimed:
    - emperor done
    - expect:
        public: {factions.emperor.shown-spice: none}
  the bene gesserit need show nothing:
    - until: {phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity
    - expect:
        public: {factions.bene-gesserit.shown-spice: none}
        bene-gesserit: {spice: 7}
