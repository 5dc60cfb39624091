# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Harkonnen

rules:
  - id: harkonnen.start
    says: >-
      The Harkonnen begin with 10 spice, 10 forces in Carthag, 10 in off-planet reserves and two
      treachery cards. Their free revival is 2.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: harkonnen.leaders
    says: >-
      Their leaders are Feyd-Rautha 6, Beast Rabban 4, Piter de Vries 3, Captain Iakin Nefud 2 and
      Umman Kudu 1.
    applies: both
    sources:
      - {doc: components, via: "ronaldossendrijver/treachery.online:Shared/LeaderManager.cs"}

  - id: harkonnen.traitors
    says: >-
      They keep all four traitor cards dealt to them and may use any of them.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: harkonnen.hand-limit
    says: >-
      They may hold eight treachery cards, and so may bid with up to seven.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: harkonnen.bonus-card
    says: >-
      Every card they buy brings a free, private second card from the top of the deck (not from the
      row), unless the purchase itself took them to eight.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: harkonnen.ally.traitor
    says: >-
      They may reveal one of their traitors against their ally's opponent. The ally wins as though it
      had made the call, and takes the spice.
    applies: both
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.05.09", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: harkonnen.capture
    says: >-
      After winning a battle they may take one of the loser's living leaders at random. The one just
      used is eligible; any used in another territory this turn is not.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: reported, via: "Quintine/Dune:docs/DUKE_VIDAL_RULES.md"}

  - id: harkonnen.capture.execute
    says: >-
      Having seen the captive, they may at once send it to the tanks face down and take 2 spice from the bank. Only
      they, its owner and the Tleilaxu may look at it there.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: reported, via: "Quintine/Dune:docs/LEADER_SKILLS_CAPTURE.md"}
      - {doc: faq-2020, page: 6, evidence: reported, via: "Quintine/Dune:docs/LEADER_SKILLS_CAPTURE.md"}
    open: [captive-secrecy]

  - id: harkonnen.capture.execute.second-death
    says: >-
      For revival, execution puts a captive one death ahead: even if it had never died before, it waits like a leader
      that has been revived and killed again.
    applies: advanced
    sources:
      - {doc: faq-2020, page_range: [5, 6], via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, via: "ndelangen/dunezone:content/gf9/faq-review.json"}
      - {doc: community, via: "ronaldossendrijver/treachery.online:Shared/Model/LeaderState.cs"}

  - id: harkonnen.capture.use-once
    says: >-
      Otherwise they keep it to lead one battle. If it survives that battle it goes back to its owner; if it dies,
      there or in any other way, it goes to the tanks in the open for its owner to revive.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: reported, via: "Quintine/Dune:docs/DUKE_VIDAL_RULES.md"}
    open: [captive-secrecy]

  - id: harkonnen.capture.release
    says: >-
      The moment all five of their own leaders are dead, every captive returns to its owner.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: reported, via: "Quintine/Dune:docs/DUKE_VIDAL_RULES.md"}

  - id: harkonnen.capture.traitor
    says: >-
      A captive can be called as a traitor by an opponent holding its card, like any other leader.
    applies: advanced
    sources:
      - {doc: rulebook, page: 17, section: "Harkonnen", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: community, section: "2.05.13", via: "ralf-boltshauser/dune-bench:numbered_rules/2.md"}

  - id: harkonnen.special-karama
    says: >-
      Their special Karama, played in Bidding, takes up to four cards blind from one faction. After
      looking they hand back the same number of their choice, which may include cards just taken; the
      hand limit is ignored in between.
    applies: advanced
    sources:
      - {doc: rulebook, page: 14, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: faq-2020, page: 6, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 31, section: "Harkonnen", evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: community, via: "https://github.com/ronaldossendrijver/treachery.online/issues/171"}
    open: [harkonnen-swap-size]

questions:
  - id: captive-secrecy
    question: >-
      Who learns which leader the Harkonnen captured and kept?
    options:
      - name: two-parties
        says: >-
          Only the Harkonnen and the owner, until it is played.
        used_by: ["Quintine/Dune", "dunezone", "treachery.online", "revised"]
        shown_by: 21-harkonnen/kept-captive-is-hidden-by-capture-not-execution.yaml
      - name: public
        says: >-
          Everyone, as soon as the Harkonnen decide to keep it. A captive that they execute stays secret.
        used_by: []
        shown_by: 21-harkonnen/kept-captive-may-be-public.yaml
    default: {basic: null, advanced: two-parties}
    why: >-
      The FAQ (p. 6) restricts the view of an executed captive and is silent on a kept one.
    clauses: [harkonnen.capture.execute, harkonnen.capture.use-once]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Events/BattleConcluded.cs"
      - "ronaldossendrijver/treachery.online:Client/OtherComponents/PlayerPanel.razor"
      - "LironCareto/DuneDynamicRulebook:index.html"

  - id: harkonnen-swap-size
    question: >-
      How many cards does the Harkonnen special Karama take?
    options:
      - name: up-to-four
        says: >-
          From one to four, as the Harkonnen choose (FAQ p. 6, revised p. 31).
        used_by: ["faq", "revised", "dunezone"]
        shown_by: 21-harkonnen/special-karama-takes-only-four-of-five.yaml
      - name: any-number
        says: >-
          Any number from one to the whole hand, as the Harkonnen choose (rulebook p. 14).
        used_by: ["rulebook"]
        shown_by: 21-harkonnen/special-karama-may-take-any-number.yaml
      - name: whole-hand
        says: >-
          Always the whole hand.
        used_by: ["treachery.online", "landsraad"]
        shown_by: 21-harkonnen/special-karama-may-have-to-take-the-whole-hand.yaml
    default: {basic: null, advanced: up-to-four}
    why: >-
      No other base faction holds more than four, so the first two options agree in the base game.
    clauses: [harkonnen.special-karama]
