title: In the Basic game a Shai-Hulud drawn straight after Thumper gives the Fremen a further ride, and no second Nexus
cites:
  - thumper.next-worm: faq-2020 p8
  - fremen.worm-ride.again: rulebook p16
from: ../openings/emperor-and-fremen-wait-on-the-sand-basic.yaml
deal:
  hands: {atreides: [thumper]}
  spice: [the-great-flat, shai-hulud, hagga-basin]
steps:
  - atreides thumper
  - fremen send-worm: old-gap
    refused: fremen.extra-worms
  - until: {prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 1, from: the-great-flat, to: carthag}
  - fremen ride: {forces: 1, from: the-great-flat, to: polar-sink}
  - expect:
      public: {phase: charity, board.carthag.fremen: 1, board.polar-sink.fremen: 1}
