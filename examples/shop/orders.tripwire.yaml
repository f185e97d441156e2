suite: Orders
base_url: http://127.0.0.1:3000
isolation: case
use: [sentences.yaml]
users:
  neighbour: {}
fixtures:
  email: { gen: unique_email }
  other_email: { gen: unique_email }
  password: { gen: password }
before_each:
  - Sign up as ${email} from France
cases:
  - id: price
    title: A ${product} costs ${price}
    examples:
      - { product: Kettle, price: 49.00 EUR }
      - { product: Tea caddy, price: 18.00 EUR }
    steps:
      - Put a ${product} in the cart and place the order
    expect:
      - The customer pays ${price}

  - id: outage
    title: The customer is told when the order cannot be placed
    steps:
      - mock: { url: "**/api/checkout", method: POST, status: 503, body: { error: down } }
      - Put a Mug in the cart and place the order
    expect:
      - "'The order could not be placed' is shown"
      - "'Thank you' is not shown"

  - id: private
    title: One customer does not see another's order
    steps:
      - { as: neighbour, do: "Sign up as ${other_email} from France" }
      - Put a Mug in the cart and place the order
      - Click 'Orders'
      - { as: neighbour, do: Click 'Orders' }
    expect:
      - "'You have not ordered anything yet' is not shown"
      - { as: neighbour, assert: "'You have not ordered anything yet' is shown" }
