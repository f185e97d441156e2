import { BOARD, orderOf, TIMES } from 'bench/drag-data.js';
import { report } from 'bench/start.js';
import Sortable from 'sortablejs';

const list = (names, { handle, direction } = {}) =>
  `<div class="list ${direction ? 'across' : ''}">${names.map((name) => `<div class="item">${handle ? '<span class="dots">::</span>' : ''} <span>${name}</span></div>`).join('')}</div>`;

const sortable =
  (options, html = list(TIMES, options)) =>
  (root) => {
    root.innerHTML = html;
    const lists = [...root.querySelectorAll('.list')];
    const onEnd = () =>
      report(orderOf(lists.map(({ children }) => [...children].map((item) => item.lastChild.textContent))));
    for (const one of lists) Sortable.create(one, { animation: 150, onEnd, ...options });
    onEnd();
  };

export const whole = sortable({ forceFallback: true });
export const grip = sortable({ handle: '.dots' });
export const delay = sortable({ delay: 400 });
export const across = sortable({ direction: 'horizontal' });
export const locked = sortable({ sort: false });
export const board = sortable(
  { group: 'board' },
  `<div class="board">${Object.entries(BOARD)
    .map(([title, names]) => `<div class="column"><h3>${title}</h3>${list(names)}</div>`)
    .join('')}</div>`,
);
