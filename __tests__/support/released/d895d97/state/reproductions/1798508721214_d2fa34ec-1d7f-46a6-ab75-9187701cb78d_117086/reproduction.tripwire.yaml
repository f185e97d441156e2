suite: Bug report
base_url: http://127.0.0.1:46021/
cases:
  - id: reproduce
    title: The total is in dollars
    steps:
      - Open /total
    expect:
      - assert: "'49 EUR' is shown"
        check:
          kind: visible_text
          contains: 49 EUR
      - assert: "'49 USD' is not shown"
        check:
          kind: absent_text
          any_of:
            - 49 USD
