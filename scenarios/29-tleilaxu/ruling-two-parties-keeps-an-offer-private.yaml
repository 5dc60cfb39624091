title: Under the ruling two-parties only the Tleilaxu and the leader's faction see an offer, or whether there is one
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
rulings: {early-revival-secrecy: two-parties}
steps:
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: revival, faction: atreides}
  - tleilaxu offer-revival: {leader: thufir-hawat, spice: 4}
  - expect:
      atreides: {revival-offer: {leader: thufir-hawat, spice: 4}, factions.harkonnen.revival-offer: hidden}
      tleilaxu: {factions.atreides.revival-offer: {leader: thufir-hawat, spice: 4}, factions.harkonnen.revival-offer: none}
      emperor: {factions.atreides.revival-offer: hidden}
      harkonnen: {factions.atreides.revival-offer: hidden, revival-offer: none}
      public: {factions.atreides.revival-offer: hidden}
