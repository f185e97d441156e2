suite: Shop
viewport: 400x200
cases:
  - id: order
    steps:
      - Open /order
      - Click 'Place order'
    expect:
      - "'Ordered' is shown"
  - id: cheapest
    steps:
      - Open /items
      - Buy whatever is cheapest
    expect:
      - "'Added a mug' is shown"
  - id: total
    steps:
      - Open /total
    expect:
      - { assert: no dollars are shown, check: { absent_text: [USD] } }
  - id: pay
    steps:
      - Open /pay
      - Click Pay
      - Expect 'Paid'
