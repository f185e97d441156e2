import { COUNTRIES, EURO } from './geo.js';
import { PRODUCTS, price } from './store.js';
function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
function layout(title, customer, content) {
    const account = customer
        ? `<a href="/cart">Cart</a><span class="badge">${customer.cart.length}</span>
       <a href="/orders">Orders</a><span class="muted">Signed in as ${escapeHtml(customer.email)}</span>`
        : '<a href="/signup">Sign up</a>';
    return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Example shop</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/style.css">
<header><strong>Example shop</strong><nav><a href="/">Products</a>${account}</nav></header>
<main><h1>${title}</h1>${content}</main>
</html>`;
}
function table(caption, rows) {
    const body = rows.map(([name, value]) => `<tr><th scope="row">${name}</th><td>${value}</td></tr>`).join('');
    return `<table aria-label="${caption}">${body}</table>`;
}
function cartTable({ cart }) {
    const rows = cart.map((product) => [product.name, price([product], EURO)]);
    return table('Items', [...rows, ['Subtotal', price(cart, EURO)]]);
}
export function productsPage(customer) {
    const cards = PRODUCTS.map((product) => `<li class="card">
      <svg viewBox="0 0 48 48" aria-hidden="true"><path d="${product.drawing}"/></svg>
      <h2>${product.name}</h2>
      <p class="muted">${product.description}</p>
      <p>${price([product], EURO)}</p>
      <form method="post" action="/cart"><button name="product" value="${product.id}">Add to cart</button></form>
    </li>`);
    return layout('Everything for tea', customer, `<ul class="products">${cards.join('')}</ul>`);
}
export function signUpPage(problem) {
    const options = Object.entries(COUNTRIES).map(([code, name]) => `<option value="${code}">${name}</option>`);
    return layout('Create your account', undefined, `<form class="card" method="post" action="/signup">
      ${problem ? `<p role="alert">${problem}</p>` : ''}
      <label for="email">Email</label>
      <input id="email" name="email" type="email" required>
      <label for="password">Password</label>
      <input id="password" name="password" type="password" minlength="8" required>
      <label for="country">Country</label>
      <select id="country" name="country" required><option value="">Choose…</option>${options.join('')}</select>
      <button>Create account</button>
    </form>`);
}
export function cartPage(customer) {
    const content = customer.cart.length
        ? `${cartTable(customer)}<a class="button" href="/checkout">Go to checkout</a>`
        : '<p>Your cart is empty.</p>';
    return layout('Your cart', customer, `<section class="card">${content}</section>`);
}
export function checkoutPage(customer) {
    return layout('Checkout', customer, `<section class="card" id="review">
      ${cartTable(customer)}
      <p class="muted">Delivery to ${COUNTRIES[customer.country]}. You pay in your own currency.</p>
      <p role="alert" id="problem" hidden>The order could not be placed.</p>
      <button id="place">Place order</button>
    </section>
    <section class="card" id="receipt" aria-label="Receipt" hidden>
      <h2>Thank you</h2>
      <p>Order number: <strong id="number"></strong></p>
      <p>Total charged: <strong id="total"></strong></p>
    </section>
    <script type="module">
      const element = (id) => document.getElementById(id);
      element('place').addEventListener('click', async () => {
        const response = await fetch('/api/checkout', { method: 'POST' });
        element('problem').hidden = response.ok;
        if (!response.ok) return;
        const order = await response.json();
        element('number').textContent = order.number;
        element('total').textContent = order.total;
        element('review').hidden = true;
        element('receipt').hidden = false;
        document.querySelector('.badge').textContent = 0;
      });
    </script>`);
}
export function ordersPage(customer) {
    const rows = customer.orders.map((order) => [order.number, order.total]);
    const content = rows.length ? table('Past orders', rows) : '<p>You have not ordered anything yet.</p>';
    return layout('Your orders', customer, `<section class="card">${content}</section>`);
}
export function notFoundPage(customer) {
    return layout('Page not found', customer, '');
}
