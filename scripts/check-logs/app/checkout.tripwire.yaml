suite: Checkout
cases:
  - id: pay
    title: A German customer pays in euros
    steps:
      - Click 'Place order'
      - Expect 'Thank you'
    expect:
      - id: no-dollars
        assert: no dollars are shown
        check: { kind: absent_text, any_of: [USD] }
