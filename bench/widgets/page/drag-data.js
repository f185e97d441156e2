// The items and the look of the pages in tasks/dragging.ts.
export const TIMES = ['Dawn', 'Noon', 'Dusk', 'Night', 'Midnight'];
export const BOARD = { 'To do': ['Plan', 'Write'], Doing: ['Test', 'Ship'], Done: [] };
export const orderOf = (lists) => lists.map((names) => names.join(' ')).join(' | ');

const style = document.head.appendChild(document.createElement('style'));
style.textContent = `.item { padding: 12px; margin-bottom: 6px; border: 1px solid; background: white }
  .across, .board { display: flex; gap: 8px } .across .item { width: 120px }
  .column { width: 200px; height: 500px; background: #eee } .column .list { min-height: 60px }
  .dots { padding: 4px; cursor: grab }`;
