suite: Checkout
base_url: http://127.0.0.1:3000
fixtures:
  email: { gen: unique_email }
  password: { gen: password }
  country: Germany
cases:
  - id: signup
    title: A new customer signs up
    tags: [smoke]
    steps:
      - Open the sign-up page
      - Enter ${email} and ${password}
      - Select ${country} from Country
      - Click 'Create account'
    expect:
      - id: signed-in
        assert: the customer is signed in
        check: { kind: visible_text, contains: "Signed in as ${email}" }

  - id: pay
    title: A German customer pays in euros
    tags: [p0]
    depends_on: signup
    steps:
      - Click 'Add to cart' next to 'Kettle'
      - Click 'Go to checkout'
      - Click 'Place order'
    expect:
      - id: thanks
        assert: the order is confirmed
        check: { kind: visible_text, contains: Thank you }
      - id: no-dollars
        assert: no dollars are shown
        check: { kind: absent_text, any_of: [USD] }
    capture:
      - { name: order_id, from: the order number }

  - id: history
    title: The order is in the customer's history
    depends_on: pay
    steps:
      - Click 'Orders'
      - Expect '${order_id}'
