title: Play waits for the second of two Truthtrances, even while Semuta Drug may answer the first
cites:
  - card.truthtrance: faq-2020 p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
steps:
  - fremen truthtrance: {ask: richese, whether: {spice-at-least: 1}}
  - emperor truthtrance: {ask: atreides, whether: {spice-at-least: 10}}
  - richese answer: yes
  - until: {prompt: semuta-drug}
  - atreides bribe: {to: fremen, spice: 1}
    refused: card.truthtrance
