title: The Tleilaxu and three rivals, all with dead, come to a Nexus on turn 2
notes: In Advanced the first worm comes on turn 1 and is ignored, so either game has its Nexus on turn 2.
cites:
  - spice-blow.nexus: rulebook p8
from: tleilaxu-and-three-rivals-have-dead.yaml
deal:
  spice: [broken-land, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {prompt.factions: [tleilaxu, atreides, emperor, harkonnen]}
