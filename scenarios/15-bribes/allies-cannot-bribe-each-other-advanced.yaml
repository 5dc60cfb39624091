title: Allies cannot bribe each other, but may bribe and be bribed by anyone else (Advanced)
cites:
  - bribes.who: revised-2.3 p14
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - atreides bribe: {to: harkonnen, spice: 1}
    refused: bribes.who
  - harkonnen bribe: {to: atreides, spice: 1}
    refused: bribes.who
  - atreides bribe: {to: guild, spice: 2}
  - emperor bribe: {to: harkonnen, spice: 3}
  - expect:
      public: {factions.guild.bribes: 2, factions.harkonnen.bribes: 3}
