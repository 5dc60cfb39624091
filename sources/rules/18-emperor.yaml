# The fields are described in ../README.md. All wording is our own paraphrase.
format: 1
topic: Emperor

rules:
  - id: emperor.start
    says: >-
      The Emperor begins with 10 spice and all 20 forces in off-planet reserves. Free revival is 1.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Emperor", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: emperor.leaders
    says: >-
      The leaders are Hasimir Fenring 6, Captain Aramsham 5, Caid 3, Burseg 3 and Bashar 2.
    applies: both
    sources:
      - {doc: components, via: "ronaldossendrijver/treachery.online:Shared/LeaderManager.cs"}

  - id: emperor.card-payments
    says: >-
      What other factions pay for treachery cards goes to the Emperor, who cannot give a discount. The
      Emperor's own purchases are paid to the bank.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Emperor", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: emperor.ally.gift
    says: >-
      The Emperor may give the ally any amount of spice at any time; it is spendable at once.
    applies: both
    sources:
      - {doc: faq-2020, page: 5, evidence: reported, via: "Quintine/Dune:docs/BUREAUCRAT_PAYMENTS.md"}
      - {doc: rulebook, page: 19, section: "Emperor", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: emperor.ally.funded-bid-basic
    says: >-
      Spice the Emperor puts toward the ally's card comes straight back to the Emperor as part of the
      price.
    applies: basic
    sources:
      - {doc: faq-2020, page: 2, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [emperor-funds-ally-bid]

  - id: emperor.ally.funded-bid-advanced
    says: >-
      Spice the Emperor puts directly toward the ally's card goes to the bank. Spice given to the ally
      beforehand is the ally's, and is paid to the Emperor as usual.
    applies: advanced
    sources:
      - {doc: revised-2.3, page: 13, evidence: reported, via: "ndelangen/dunezone:content/gf9/core-judgements.json"}
    open: [emperor-funds-ally-bid]

  - id: emperor.ally.revival
    says: >-
      In Revival the Emperor may pay the bank 2 spice each for up to three of the ally's forces beyond
      the ally's own limit, for six in all.
    applies: both
    sources:
      - {doc: rulebook, page: 19, section: "Emperor", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

  - id: emperor.sardaukar
    says: >-
      Five of the 20 forces are Sardaukar, each worth two forces when dialing and when taking losses:
      2 if supported with 1 spice, 1 if not.
    applies: advanced
    sources:
      - {doc: rulebook, page: 19, section: "Emperor", evidence: reported, via: "Quintine/Dune:docs/NEXUS_EMPEROR_RULES.md"}

  - id: emperor.sardaukar.against-fremen
    says: >-
      In a battle against the Fremen, Sardaukar are worth the same as ordinary forces.
    applies: advanced
    sources:
      - {doc: rulebook, page: 19, section: "Emperor", evidence: reported, via: "Quintine/Dune:docs/NEXUS_EMPEROR_RULES.md"}

  - id: emperor.special-karama
    says: >-
      The Emperor's special Karama, played in Revival, revives either up to three forces or one leader
      for free, on top of normal revival.
    applies: advanced
    sources:
      - {doc: rulebook, page: 14, evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}
      - {doc: revised-2.3, page: 18, section: "Special Karama Powers", evidence: inferred, via: "ndelangen/dunezone:content/gf9/core-manuscript.json"}

questions:
  - id: emperor-funds-ally-bid
    question: >-
      Who receives spice that the Emperor contributes to the ally's card?
    options:
      - name: returns-to-emperor
        says: >-
          It comes back to the Emperor (FAQ p. 2).
        used_by: ["faq", "dunezone", "Quintine/Dune", "treachery.online"]
        shown_by: 18-emperor/ruling-returns-to-emperor-basic.yaml
      - name: goes-to-bank
        says: >-
          It goes to the bank (revised p. 13).
        used_by: ["revised"]
        shown_by: 18-emperor/ruling-goes-to-bank-basic.yaml
    default: {basic: returns-to-emperor, advanced: goes-to-bank}
    why: >-
      Under either option the Emperor can give the ally spice first and be paid it back; the
      difference matters when that gift is cancelled.
    clauses: [emperor.ally.funded-bid-basic, emperor.ally.funded-bid-advanced]
    via:
      - "ronaldossendrijver/treachery.online:Shared/Game_Bidding.cs"
