title: A Karama stops the ally's No-Field shipment too
cites:
  - richese.karama.no-field: choam-richese p12
from: ../openings/richese-allies-with-the-atreides.yaml
steps:
  - richese permit: {no-field: 5}
  - atreides ship: {no-field: 5, to: carthag}
  - guild karama: {cancel: richese-no-field}
  - expect:
      atreides: {spice: 10, reserves: 10, board.carthag.atreides: 0}
      richese: {last-no-field: none}
      guild: {spice: 5}
