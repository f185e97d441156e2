// What every page shares: its start, and the reports of its component's state.
const query = new URLSearchParams(location.search);
const socket = new WebSocket(`ws://${location.host}/?task=${query.get('task')}`);

/** Call it with the component's first state, and again after each change. */
export function report(state) {
  socket.send(JSON.stringify(state ?? null));
}

/** A request that the server answers after that many milliseconds. */
export function slow(ms) {
  return fetch(`/slow?ms=${ms}`);
}

/** A page is a function that draws itself in the element that it is given. */
export function start(pages) {
  const root = document.getElementById('root');
  root.textContent = 'Loading…';
  socket.addEventListener('open', () => {
    root.textContent = '';
    pages[query.get('page')](root);
  });
}
