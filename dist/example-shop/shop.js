import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { BUGGY_REGIONS, COUNTRIES, DOLLAR, GeoLookupError, lookUpRegion, REGIONS } from './geo.js';
import { cartPage, checkoutPage, notFoundPage, ordersPage, productsPage, signUpPage } from './pages.js';
import { PRODUCTS, price } from './store.js';
/** The trace id of the request that is being answered, as a tracing library would keep it. */
const traceId = new AsyncLocalStorage();
const STYLE = fs.readFileSync(new URL('style.css', import.meta.url), 'utf8');
export async function startShop(options) {
    const sessions = new Map();
    const routes = shopRoutes(sessions, options);
    const server = http.createServer(async (request, response) => {
        try {
            const customer = sessions.get(request.headers.cookie?.match(/\bshop_session=([\w-]+)/)?.[1] ?? '');
            const route = routes[`${request.method} ${request.url?.split('?')[0]}`];
            const form = new URLSearchParams(await text(request));
            traceId.enterWith(/^00-([\da-f]{32})-/.exec(String(request.headers.traceparent))?.[1]);
            const reply = route?.(customer, form) ?? page(notFoundPage(customer), 404);
            response.writeHead(reply.status, reply.headers).end(reply.body);
        }
        catch (error) {
            options.log(logLine('request failed', error));
            response.writeHead(500).end();
        }
    });
    await once(server.listen(options.port, '127.0.0.1'), 'listening');
    return {
        url: `http://127.0.0.1:${server.address().port}`,
        close: () => server.close().closeAllConnections(),
    };
}
function shopRoutes(sessions, { bug, log }) {
    let ordersPlaced = 0;
    function signUp(form) {
        const [email, password, country] = [form.get('email') ?? '', form.get('password') ?? '', form.get('country') ?? ''];
        if (!email.includes('@') || password.length < 8 || !Object.hasOwn(COUNTRIES, country)) {
            return page(signUpPage('Give an email address, a password of 8 characters or more, and a country.'), 422);
        }
        const session = randomUUID();
        sessions.set(session, { email, country, cart: [], orders: [] });
        return redirect('/', { 'set-cookie': `shop_session=${session}; Path=/; HttpOnly; SameSite=Lax` });
    }
    function regionOf(customer) {
        try {
            return lookUpRegion(bug ? BUGGY_REGIONS : REGIONS, customer.country);
        }
        catch (error) {
            if (!(error instanceof GeoLookupError))
                throw error;
            // This is what hides the bug from status codes: the order goes through, in the wrong currency.
            log(logLine('geo lookup failed, falling back to USD', error));
            return DOLLAR;
        }
    }
    function placeOrder(customer) {
        if (!customer)
            return json({ error: 'not signed in' }, 401);
        if (customer.cart.length === 0)
            return json({ error: 'the cart is empty' }, 409);
        ordersPlaced += 1;
        const order = { number: `A-${1000 + ordersPlaced}`, total: price(customer.cart, regionOf(customer)) };
        customer.orders.push(order);
        customer.cart = [];
        return json(order);
    }
    return {
        'GET /': (customer) => page(productsPage(customer)),
        'GET /style.css': () => ({ status: 200, headers: { 'content-type': 'text/css' }, body: STYLE }),
        'GET /signup': () => page(signUpPage()),
        'POST /signup': (_customer, form) => signUp(form),
        'GET /cart': signedIn((customer) => page(cartPage(customer))),
        'POST /cart': signedIn(addToCart),
        'GET /checkout': signedIn((customer) => (customer.cart.length ? page(checkoutPage(customer)) : redirect('/cart'))),
        'POST /api/checkout': placeOrder,
        'GET /newsletter': () => {
            throw new Error('the mailing list is not set up');
        },
        'GET /orders': signedIn((customer) => page(ordersPage(customer))),
    };
}
function addToCart(customer, form) {
    const product = PRODUCTS.find(({ id }) => id === form.get('product'));
    if (!product)
        return page(notFoundPage(customer), 404);
    customer.cart.push(product);
    return redirect('/cart');
}
function signedIn(route) {
    return (customer, form) => (customer ? route(customer, form) : redirect('/signup'));
}
function page(body, status = 200) {
    return { status, headers: { 'content-type': 'text/html; charset=utf-8' }, body };
}
function json(value, status = 200) {
    return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}
function redirect(location, headers = {}) {
    return { status: 303, headers: { location, ...headers } };
}
function logLine(message, error) {
    const stack = error instanceof Error ? error.stack : String(error);
    return JSON.stringify({
        time: new Date().toISOString(),
        level: 'error',
        trace_id: traceId.getStore(),
        message,
        stack,
    });
}
