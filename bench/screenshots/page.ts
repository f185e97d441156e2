// A page with all that makes pictures differ from run to run, and the changes that a check must catch.

/** Each is a style for one small button. */
export const CHANGES: Record<string, string> = {
  'moved 8 px right': 'left: 8px',
  'moved 8 px down': 'top: 8px',
  'moved 1 px right': 'left: 1px',
  'blue to red': 'background: #dc2626',
  'blue to the next darker blue': 'background: #1d4ed8',
  'blue to the next lighter blue': 'background: #3b82f6',
  "blue to another palette's blue": 'background: #0d6efd',
  'white label to light grey': 'color: #d1d5db',
};

export function pageOf(rows: number, change = ''): string {
  const lines = Array.from({ length: rows }, (_, row) => `<p>Order ${1000 + row} was sent to the customer.</p>`);
  return `<!doctype html><title>Orders</title><style>
    @font-face { font-family: Web; src: url(/font); font-display: swap }
    body { font: 16px Web, monospace; margin: 0 24px }
    header { position: sticky; top: 0; padding: 12px; background: #eee }
    input { transition: box-shadow 0.4s } input:focus { box-shadow: 0 0 6px teal }
    label:hover { color: orange }
    .spinner { width: 24px; height: 24px; border: 4px solid #ccc; border-top-color: teal; border-radius: 50%; animation: turn 0.7s linear infinite }
    @keyframes turn { to { rotate: 1turn } }
    button { position: relative; padding: 6px 12px; border: 0; border-radius: 6px; font: inherit; color: white; background: #2563eb; ${change} }
  </style>
  <header>Orders at <span class="time">${new Date().toISOString().slice(0, 12 + (Date.now() % 12))}</span></header>
  <img src="/image?top" alt="Logo"><div class="spinner"></div>
  <label>Note <input></label>
  ${lines.join('')}
  <img src="/image?bottom" alt="Map" loading="lazy">
  <p><button>Pay</button></p><p>Thank you.</p>`;
}

export const IMAGE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><circle cx="60" cy="30" r="28" fill="tomato"/></svg>';
