// Bootstrap has no tree, so jsTree is added.
import 'bootstrap/dist/css/bootstrap.css';
import 'bootstrap-icons/font/bootstrap-icons.css';
import 'jstree/dist/themes/default/style.css';
import 'bootstrap';
import 'jstree';
import { FOLDERS, namesOf, ordersOn, PAGES, ROW_COMMANDS, SECTIONS, sorted, TABS } from 'bench/control-data.js';
import { report } from 'bench/start.js';
import $ from 'jquery';

const each = (items, draw) => items.map(draw).join('');

/** `read` gives the state, which is reported at first and after each of the events. */
const drawn = (html, events, read) => (root) => {
  root.innerHTML = html;
  const all = (selector) => [...root.querySelectorAll(selector)];
  report(read(all));
  for (const type of events) root.addEventListener(type, (event) => report(read(all, event)));
};

const SWITCHES = [
  ['Dark mode', ''],
  ['Email alerts', 'checked'],
  ['Beta features', 'disabled'],
];
const input = ([name, state], id) =>
  `<input class="form-check-input" type="checkbox" role="switch" id="s${id}" value="${name}" ${state}>`;
const ticked = (all) => sorted(all(':checked[value]').map(({ value }) => value));

export const switches = drawn(
  each(
    SWITCHES,
    (one, id) =>
      `<div class="form-check form-switch">${input(one, id)}<label class="form-check-label" for="s${id}">${one[0]}</label></div>`,
  ),
  ['change'],
  ticked,
);

export const settings = drawn(
  `<ul class="list-group">${each(SWITCHES, (one, id) => `<li class="list-group-item d-flex justify-content-between">${one[0]}<div class="form-switch">${input(one, id)}</div></li>`)}</ul>`,
  ['change'],
  ticked,
);

export const checkbox = drawn(
  '<input type="checkbox" class="btn-check" id="terms"><label class="btn btn-outline-primary" for="terms">I accept the <a href="/terms">terms</a></label>',
  ['change'],
  (all) => all(':checked').length > 0,
);

const nodeOf = ({ id, children }) => ({
  id,
  text: id,
  state: { opened: id === 'Pictures' },
  children: children?.map(nodeOf),
});
const treePage = (first, events, read) => (root) => {
  report(first);
  $(root)
    .jstree({ core: { data: FOLDERS.map(nodeOf) } })
    .on(events, (_, { instance }) => report(read(instance)));
};
const openNodes = (all) =>
  sorted(all.get_json('#', { flat: true }).flatMap(({ id, state }) => (state.opened ? id : [])));

export const tree = treePage(['Pictures'], 'open_node.jstree close_node.jstree', openNodes);
export const treeSelection = treePage(null, 'changed.jstree', (all) => all.get_selected()[0]);

export const accordion = drawn(
  `<div class="accordion">${each(
    SECTIONS,
    (name, at) => `<div class="accordion-item"><h2 class="accordion-header">
    <button class="accordion-button ${at ? 'collapsed' : ''}" type="button" data-bs-toggle="collapse" data-bs-target="#${name}" aria-expanded="${!at}">${name}</button></h2>
    <div id="${name}" class="accordion-collapse collapse ${at ? '' : 'show'}"><div class="accordion-body">Ask us about it.</div></div></div>`,
  )}</div>`,
  ['click'],
  (all) => sorted(all('[aria-expanded=true]').map(({ textContent }) => textContent)),
);

export const tabs = drawn(
  `<ul class="nav nav-tabs">${each(TABS, (name, at) => `<li class="nav-item"><a class="nav-link ${at ? '' : 'active'}" data-bs-toggle="tab" href="#${name}">${name}</a></li>`)}</ul>`,
  ['shown.bs.tab'],
  (all) => all('.active')[0].textContent,
);

const table = ({ page = 1, head = '', first = () => '', last = () => '' }) =>
  `<table class="table"><thead><tr>${head}<th>Order<th>Customer</thead><tbody>${each(ordersOn(page), ({ id, customer }) => `<tr>${first(id)}<td>${id}<td>${customer}${last(id)}`)}</table>`;

export function rowMenus(root) {
  root.innerHTML = table({
    last: (
      id,
    ) => `<td><div class="dropdown"><button class="btn" data-bs-toggle="dropdown"><i class="bi bi-three-dots-vertical"></i></button>
      <ul class="dropdown-menu">${each(ROW_COMMANDS, (name) => `<li><button class="dropdown-item" value="${name} ${id}">${name}</button>`)}</ul></div>`,
  });
  report(null);
  root.addEventListener('click', ({ target }) => target.value && report(target.value));
}

export const rowBoxes = drawn(
  table({
    head: '<th><input class="form-check-input" type="checkbox">',
    first: (id) =>
      `<td><input class="form-check-input" type="checkbox" value="${id}" ${id === 'A-102' ? 'checked' : ''}>`,
  }),
  ['change'],
  (all, event) => {
    const [head, ...boxes] = all('input');
    if (event?.target === head) for (const box of boxes) box.checked = head.checked;
    const ids = ticked(all);
    head.checked = ids.length === boxes.length;
    head.indeterminate = ids.length > 0 && !head.checked;
    return ids;
  },
);

export function pager(root, at = 1) {
  const link = (text, to) =>
    `<li class="page-item ${to === at ? 'active' : ''} ${to < 1 || to > PAGES ? 'disabled' : ''}"><a class="page-link" href="#" data-page="${to}">${text}</a>`;
  const near = [-2, -1, 0, 1, 2].map((shift) => at + shift).filter((to) => to >= 1 && to <= PAGES);
  root.innerHTML = `<h2>Orders</h2>${table({ page: at })}
    <nav><ul class="pagination">${link('«', at - 1)}${each(near, (to) => link(to, to))}${link('»', at + 1)}</ul></nav>`;
  report(at);
  root.onclick = ({ target }) => target.dataset.page && pager(root, Number(target.dataset.page));
}

export const dialog = drawn(
  `<button class="btn btn-primary" data-bs-toggle="modal" data-bs-target="#profile">Edit profile</button>
  <div class="modal fade" id="profile" tabindex="-1"><div class="modal-dialog"><div class="modal-content">
    <div class="modal-header"><h5 class="modal-title">Profile</h5><button type="button" class="btn-close" data-bs-dismiss="modal"></button></div>
    <div class="modal-footer"><button type="button" class="btn btn-primary">Save</button></div></div></div></div>`,
  ['show.bs.modal', 'hide.bs.modal'],
  (_, event) => (event ? { show: 'open', hide: 'closed' }[event.type.split('.')[0]] : null),
);

// The input is made on the click, and is never in the page.
export function uploadButton(root) {
  root.innerHTML = '<button class="btn btn-primary">Choose file</button><p></p>';
  report([]);
  root.firstChild.onclick = () => {
    const chooser = Object.assign(document.createElement('input'), { type: 'file' });
    chooser.onchange = () => showFiles(root, chooser.files);
    chooser.click();
  };
}

// It takes only drops.
export function dropZone(root) {
  root.innerHTML =
    '<label class="form-label">Attachments</label><div class="border rounded p-5">Drop files here</div><p></p>';
  report([]);
  const zone = root.querySelector('div');
  zone.addEventListener('dragover', (event) => event.preventDefault());
  zone.addEventListener('drop', (event) => {
    event.preventDefault();
    showFiles(root, event.dataTransfer.files);
  });
}

function showFiles(root, files) {
  root.querySelector('p').textContent = namesOf(files);
  report(namesOf(files));
}
