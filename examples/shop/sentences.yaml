# The shop's own sentences. A suite gets them with `use`.
define:
  Sign up as {address} from {country}:
    - Open /signup
    - Type ${address} into Email
    - Type ${password} into Password
    - Select ${country} from Country and click 'Create account'
  Put a {product} in the cart:
    - Open /
    - Click 'Add to cart' next to ${product}
  Place the order:
    - Click 'Go to checkout'
    - Click 'Place order'
  The customer pays {amount}:
    - Expect 'Thank you'
    - Expect ${amount} in the receipt
