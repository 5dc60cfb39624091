title: Under the ruling public everyone sees the price that the Tleilaxu name for a leader
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
rulings: {early-revival-secrecy: public}
steps:
  - until: {phase: revival, faction: atreides}
  - tleilaxu offer-revival: {leader: thufir-hawat, spice: 4}
  - expect:
      harkonnen: {factions.atreides.revival-offer: {leader: thufir-hawat, spice: 4}}
      public: {factions.atreides.revival-offer: {leader: thufir-hawat, spice: 4}, factions.harkonnen.revival-offer: none}
