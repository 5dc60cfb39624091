# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Deals and bribes

rules:
  - id: bribes.who
    says: >-
      Factions that are not allied to each other may strike deals, with or without spice; allies
      cannot bribe one another.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/MENTAT_BRIBES.md"}
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/PUBLIC_DEALS.md"}
    open: [bribes-in-basic]

  - id: bribes.binding
    says: >-
      The terms of a deal are spoken openly and bind those who made it.
    applies: both
    enforced: false
    why: >-
      The terms of a deal are free-form speech.
    sources:
      - {doc: rulebook, page: 12, section: "Bribery", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/PUBLIC_DEALS.md"}

  - id: bribes.limits
    says: >-
      A deal may trade spice, information and promises of future action. It cannot pass cards,
      leaders, forces or advantages, or require anything illegal.
    applies: both
    enforced: false
    why: >-
      The terms of a deal are free-form speech.
    sources:
      - {doc: rulebook, page: 12, section: "Bribery", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/PUBLIC_DEALS.md"}

  - id: bribes.escrow
    says: >-
      Bribe spice leaves the payer at once and waits in front of the recipient's shield, unspendable,
      until the next Mentat Pause opens.
    applies: both
    sources:
      - {doc: faq-2020, page: 9, evidence: reported, via: "Quintine/Dune:docs/BUREAUCRAT_PAYMENTS.md"}
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: inferred, via: "Quintine/Dune:docs/PUBLIC_DEALS.md"}

  - id: bribes.impossible
    says: >-
      A term that can no longer be carried out lapses; the other terms stand.
    applies: both
    enforced: false
    why: >-
      Only the players can judge whether a spoken term can still be met.
    sources:
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/PUBLIC_DEALS.md"}
      - {doc: faq-2020, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: bribes.release
    says: >-
      A deal can be called off at any time if every party agrees.
    applies: both
    enforced: false
    why: >-
      Calling off a spoken deal is table talk.
    sources:
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/PUBLIC_DEALS.md"}
      - {doc: faq-2020, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: bribes.not-in-mentat
    says: >-
      The Mentat Pause is no bar to a bribe. Spice paid after that pause's collection stays in front of the shield
      until the following turn's.
    applies: both
    sources:
      - {doc: rulebook, page: 12, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/MENTAT_BRIBES.md"}
      - {doc: revised-2.3, page: 14, section: "Bribery", evidence: reported, via: "Quintine/Dune:docs/MENTAT_BRIBES.md"}
      - {doc: revised-2.3, section: "Bribery", via: "LironCareto/DuneDynamicRulebook:index.html"}

questions:
  - id: bribes-in-basic
    question: >-
      Are binding deals and bribes part of the Basic game?
    options:
      - name: allowed
        says: >-
          Deals and bribes are part of both games, as printed (rulebook p. 12).
        used_by: ["rulebook", "Quintine/Dune", "treachery.online", "landsraad"]
        shown_by: 15-bribes/basic-bribe-rests-on-an-open-question.yaml
      - name: advanced-only
        says: >-
          Only the Advanced game has binding deals and bribes. Allies still help to pay in both.
        used_by: ["faq (design note)", "dunezone"]
        shown_by: 15-bribes/ruling-advanced-only-refuses-a-basic-bribe.yaml
    default: {basic: allowed, advanced: allowed}
    why: >-
      The FAQ (p. 1) states an intention for future printings, not an erratum.
    clauses: [bribes.who]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Events.cs"
      - "ralf-boltshauser/dune-bench:numbered_rules/1.md"
