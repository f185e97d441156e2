// A checkout with a hidden bug. It never touches a trace id: the SDK takes that from the request.
const http = require('node:http');
const { logs, SeverityNumber } = require('@opentelemetry/api');

const logger = logs.getLogger('shop');
const CURRENCIES = { FR: 'EUR', GER: 'EUR' };

const PAGE = `<!doctype html><title>Checkout</title>
<button>Place order</button><p role="status"></p>
<script>
  document.querySelector('button').onclick = async () => {
    const order = await (await fetch('/orders?country=DE', { method: 'POST' })).json();
    document.querySelector('p').textContent = 'Thank you. You paid 40 ' + order.currency;
  };
</script>`;

class GeoLookupError extends Error {
  name = 'GeoLookupError';
}

class MailQuotaError extends Error {
  name = 'MailQuotaError';
}

function logError(body, exception) {
  logger.emit({ severityNumber: SeverityNumber.ERROR, severityText: 'ERROR', body, exception });
}

function lookUpCurrency(country) {
  if (!CURRENCIES[country]) throw new GeoLookupError(`no region for country code '${country}'`);
  return CURRENCIES[country];
}

function currencyFor(country) {
  try {
    return lookUpCurrency(country);
  } catch (error) {
    logError('geo lookup failed, falling back to USD', error);
    return 'USD';
  }
}

const origin = `http://127.0.0.1:${process.env.PORT}`;

const server = http.createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, origin);
  logger.emit({ severityNumber: SeverityNumber.INFO, severityText: 'INFO', body: `${request.method} ${pathname}` });
  if (pathname === '/orders') {
    const order = { currency: currencyFor(searchParams.get('country')) };
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(order));
  } else if (pathname === '/newsletter') {
    logError('the newsletter was not sent', new MailQuotaError('the daily quota is used up'));
    response.writeHead(500).end();
  } else {
    response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
  }
});

// Another client, whose requests fail all through the test.
server.listen(process.env.PORT, '127.0.0.1', () => setInterval(() => fetch(`${origin}/newsletter`), 200));
