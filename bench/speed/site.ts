import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Site {
  url: string;
  /** Every form that was sent, which proves that a run did its work. */
  saved: Record<string, string>[];
  close(): void;
}

export const TEXT_FIELDS = ['First name', 'Last name', 'Email', 'Company', 'Street', 'City', 'Postcode'];

function page(rows: number): string {
  const fields = TEXT_FIELDS.map(
    (label, index) => `<p><label for="f${index}">${label}</label> <input id="f${index}" name="${label}">`,
  );
  const table = Array.from(
    { length: rows },
    (_, row) =>
      `<tr><td>INV-${row}<td>Customer ${row}<td>${row * 7}.00<td><a href="/invoices/${row}">View</a> <button>Archive</button></tr>`,
  );
  return `<!doctype html><title>Customers</title><h1>Customers</h1>
    <form>${fields.join('')}
      <p><label for="country">Country</label> <select id="country" name="Country"><option>France<option>Germany<option>Ghana</select>
      <p><label><input type="checkbox" name="News"> Send news</label>
      <p><button>Save customer</button></form>
    <p role="status"></p>
    <table><tr><th>Invoice<th>Customer<th>Amount<th>Actions</tr>${table.join('')}</table>
    <script>
      const form = document.forms[0];
      form.onsubmit = async (event) => {
        event.preventDefault();
        const body = JSON.stringify(Object.fromEntries(new FormData(form)));
        form.reset();
        document.querySelector('[role=status]').textContent = await (await fetch('/save', { method: 'POST', body })).text();
      };
    </script>`;
}

/** A form above a table of `rows` rows. */
export async function startSite(rows: number): Promise<Site> {
  const saved: Site['saved'] = [];
  const server = http.createServer(async (request, response) => {
    if (request.url !== '/save') return response.writeHead(200, { 'content-type': 'text/html' }).end(page(rows));
    saved.push(JSON.parse(Buffer.concat(await request.toArray()).toString()));
    return response.end(`Saved ${saved.at(-1)?.Email}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    saved,
    close: () => server.close().closeAllConnections(),
  };
}
