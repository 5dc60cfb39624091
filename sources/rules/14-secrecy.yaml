# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Secrecy

rules:
  - id: secrecy.private-holdings
    says: >-
      A faction's spice total, the identity of its treachery cards and its traitor cards are known
      only to itself unless a rule discloses them.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Secrecy", evidence: inferred, via: "Quintine/Dune:docs/BUREAUCRAT_PAYMENTS.md"}
      - {doc: revised-2.3, page: 14, section: "Secrecy", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: secrecy.may-share
    says: >-
      A player may show or tell any of their secrets to anyone, openly or in private, but is never
      obliged to.
    applies: both
    enforced: false
    why: >-
      Table talk happens outside the game's actions.
    sources:
      - {doc: rulebook, page: 12, section: "Secrecy", evidence: inferred, via: "Quintine/Dune:docs/BUREAUCRAT_PAYMENTS.md"}
      - {doc: revised-2.3, page: 14, section: "Secrecy", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: secrecy.hand-size
    says: >-
      Hand sizes must be public during Bidding and may be withheld in every other phase. By our reading, no rival
      is then shown them. They can still be counted from public events, so it gives nothing away that a gift to a
      full hand is refused.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Secrecy", evidence: inferred, via: "Quintine/Dune:docs/BUREAUCRAT_PAYMENTS.md"}
      - {doc: revised-2.3, page: 14, section: "Secrecy", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}

  - id: secrecy.public-state
    says: >-
      Everyone can see the turn, phase, storm, seating and alliances, all forces on the map, in
      reserve and in the tanks, spice on the map and in front of shields, face-up dead leaders, and
      the state of the Shield Wall.
    applies: both
    sources:
      - {doc: community, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "0.13", via: "ralf-boltshauser/dune-bench:numbered_rules/0.md"}
      - {doc: community, section: "1.12.02", via: "ralf-boltshauser/dune-bench:numbered_rules/1.md"}

  - id: secrecy.public-events
    says: >-
      Bids, passes, charity claims, revivals, shipments, moves, spice cards as drawn, cards as played
      or discarded, revealed battle plans and revealed traitors are seen by all.
    applies: both
    sources:
      - {doc: community, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "LironCareto/DuneDynamicRulebook:index.html"}

  - id: secrecy.hidden-from-all
    says: >-
      Nobody knows the order of a deck, the cards in the auction row or the next storm card, except
      through a faction advantage.
    applies: both
    sources:
      - {doc: rulebook, page: 8, section: "Dealer", evidence: inferred, via: "Quintine/Dune:docs/AUCTION_TIME_LIMIT.md"}
      - {doc: rulebook, page: 6, section: "Setup for Play", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: secrecy.sealed-choices
    says: >-
      A storm dial or battle plan is known only to its owner until both are shown, except as
      Prescience, Truthtrance or the Atreides special Karama disclose it.
    applies: both
    sources:
      - {doc: rulebook, page: 7, section: "Storm Movement", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: rulebook, page: 10, section: "Battle Plan", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: secrecy.discards
    also: [choam-richese.discard-secret]
    says: >-
      Treachery cards are discarded face up, but players may not look back through their discard pile.
    applies: both
    sources:
      - {doc: choam-richese, page: 4, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 14, section: "Secrecy", evidence: inferred, via: "Quintine/Dune:docs/RULE_DECISIONS.md"}
      - {doc: community, section: "Treachery Discard", via: "caelanot/dune-rules:src/lib/assets/rules/gf9/main_rules.yml"}
      - {doc: choam-richese, page: 4, section: "Discard pile", evidence: reported, via: "Quintine/Dune:docs/NULLENTROPY_BOX_ENGINE_AUDIT.md"}
    open: [discard-pile-visibility]

  - id: secrecy.spice-discards
    says: >-
      Any player may look through the discarded spice cards at any time.
    applies: both
    sources:
      - {doc: community, section: "Spice Discard", via: "caelanot/dune-rules:src/lib/assets/rules/gf9/main_rules.yml"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Client/OtherComponents/TrackerComponent.razor"}
    open: [spice-discard-visibility]

  - id: secrecy.notes
    says: >-
      Any player may keep private notes on public events; written records of cards are otherwise an
      Atreides privilege.
    applies: both
    enforced: false
    why: >-
      Note-taking happens outside the game's actions.
    sources:
      - {doc: faq-2020, page: 9, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: rulebook, page: 17, section: "Atreides", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [discard-pile-visibility]

questions:
  - id: discard-pile-visibility
    question: >-
      What may a player know about discarded treachery cards?
    options:
      - name: seen-then-hidden
        says: >-
          Each discard is public as it happens, but the pile cannot be inspected.
        used_by: ["revised", "dunezone", "treachery.online"]
        shown_by: 14-secrecy/treachery-discards-cannot-be-looked-through.yaml
      - name: open-pile
        says: >-
          Anyone may inspect the pile at any time, and so can tell what the Nullentropy Box took from it.
        used_by: []
        shown_by: 14-secrecy/ruling-open-pile-shows-every-treachery-discard.yaml
    default: {basic: seen-then-hidden, advanced: seen-then-hidden}
    why: >-
      Discards are made in the open and notes on public events are allowed (FAQ p. 9), so a log of
      events may show them while the pile stays closed.
    clauses: [secrecy.discards, secrecy.notes]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game.cs"
      - "ronaldossendrijver/treachery.online:Client/MapComponents/CardPiles.razor"

  - id: spice-discard-visibility
    question: >-
      May the spice discard piles be inspected?
    options:
      - name: open-pile
        says: >-
          Anyone may look through the spice discards at any time.
        used_by: ["caelanot/dune-rules"]
        shown_by: 14-secrecy/spice-discards-are-open-advanced.yaml
      - name: seen-then-hidden
        says: >-
          Each spice card is public as it is drawn, but after that only the top card of each pile can be seen.
        used_by: ["revised"]
        shown_by: 14-secrecy/ruling-seen-then-hidden-shows-only-the-top-spice-cards.yaml
    default: {basic: open-pile, advanced: open-pile}
    why: >-
      The revised rulebook closes discard piles in general to searching, although its one example is a treachery card.
      The ban in CHOAM & Richese (p. 4) is known only for treachery cards.
    clauses: [secrecy.spice-discards]
    via:
      - "caelanot/dune-rules:src/lib/assets/rules/gf9/main_rules.yml"
      - "LironCareto/DuneDynamicRulebook:index.html"
      - "ronaldossendrijver/treachery.online:Client/MapComponents/CardPiles.razor"
      - "ronaldossendrijver/treachery.online:Client/OtherComponents/TrackerComponent.razor"
