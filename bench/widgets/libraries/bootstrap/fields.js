// Bootstrap's forms, with the plug-ins that are commonly added: Tom Select, flatpickr, IMask and noUiSlider.
import 'bootstrap/dist/css/bootstrap.css';
import 'flatpickr/dist/flatpickr.css';
import 'nouislider/dist/nouislider.css';
import 'tom-select/dist/css/tom-select.bootstrap5.css';
import {
  CITIES,
  COLOURS,
  COUNTRIES,
  DISABLED_COUNTRY,
  isoDate,
  isoTime,
  PERIODS,
  ROOMS,
  SHIPPING,
  searchCities,
  sorted,
} from 'bench/field-data.js';
import { report } from 'bench/start.js';
import flatpickr from 'flatpickr';
import IMask from 'imask';
import noUiSlider from 'nouislider';
import TomSelect from 'tom-select';

const INPUT = '<input id="field" class="form-control">';

const fieldPage = (label, html, first, start) => (root) => {
  root.innerHTML = `<div class="mb-3"><label for="field" class="form-label">${label}</label>${html}</div>`;
  report(first);
  start(root.querySelector('#field'), root);
};

const list = (names, chosen, more = '') =>
  `<select id="field" class="form-select" ${more}><option value="">Choose…</option>${names
    .map(
      (name) =>
        `<option ${name === chosen ? 'selected' : ''} ${name === DISABLED_COUNTRY ? 'disabled' : ''}>${name}</option>`,
    )
    .join('')}</select>`;

const reportChanges = (plain) => (_, root) =>
  root.addEventListener('change', ({ target }) => report(plain(target.value)));
const tomSelect = (options) => (field) => new TomSelect(field, { onChange: report, ...options });

export const select = fieldPage('Country', list(COUNTRIES), '', reportChanges(String));
export const autocomplete = fieldPage('City', list(CITIES), '', tomSelect());
export const longList = fieldPage('Room', list(ROOMS, 'Room 250'), 'Room 250', tomSelect());

export const remoteAutocomplete = fieldPage(
  'City',
  list([]),
  '',
  tomSelect({ load: async (text, done) => done((await searchCities(text)).map((value) => ({ value, text: value }))) }),
);

export const multiSelect = fieldPage('Colours', list(COLOURS, 'Green', 'multiple'), [], (field, root) => {
  const widget = new TomSelect(field, { plugins: ['remove_button'] });
  root.insertAdjacentHTML('beforeend', '<button class="btn btn-primary">Save</button>');
  root.lastChild.addEventListener('click', () => report(sorted(widget.items)));
});

export const tags = fieldPage(
  'Tags',
  '<input id="field" value="draft,old">',
  ['draft', 'old'],
  tomSelect({ create: true, plugins: ['remove_button'], onChange: (text) => report(text.split(',')) }),
);

const datePage = (options) =>
  fieldPage('Start date', INPUT, '2031-03-10', (field) =>
    flatpickr(field, { defaultDate: new Date(2031, 2, 10), onChange: ([day]) => report(isoDate(day)), ...options }),
  );

export const date = datePage({ allowInput: true });
export const dayFirstDate = datePage({ allowInput: true, dateFormat: 'd/m/Y' });
export const limitedDate = datePage({ allowInput: true, maxDate: '2031-03-20' });
export const calendar = datePage({ disable: ['2031-03-20'] });

export const dateRange = fieldPage('Stay', INPUT, ['2031-03-10', '2031-03-12'], (field) =>
  flatpickr(field, {
    mode: 'range',
    defaultDate: ['2031-03-10', '2031-03-12'],
    onChange: (days) => report(days.map(isoDate)),
  }),
);

export const time = fieldPage('Start time', INPUT, '09:00', (field) =>
  flatpickr(field, {
    enableTime: true,
    noCalendar: true,
    dateFormat: 'H:i',
    defaultDate: '09:00',
    onChange: ([day]) => report(isoTime(day)),
  }),
);

export const number = fieldPage('Quantity', '<input id="field" class="form-control" value="1">', 1, (field) => {
  const mask = IMask(field, { mask: Number, min: 1, max: 50 }).on('accept', () => report(mask.typedValue));
});

export const masked = fieldPage('Phone', INPUT, '', (field) => {
  const mask = IMask(field, { mask: '(000) 000-0000', lazy: false }).on('accept', () => report(mask.unmaskedValue));
});

export const slider = fieldPage('Volume', '<div id="field"></div>', 30, (field) =>
  noUiSlider
    .create(field, { start: 30, step: 1, range: { min: 0, max: 100 } })
    .on('set', ([value]) => report(Number(value))),
);

const radio = (name, index, style) =>
  `<input type="radio" class="${style}" name="choice" id="${name}" value="${name}" ${index === 0 ? 'checked' : ''}>`;

export const radios = fieldPage(
  'Shipping',
  SHIPPING.map(
    (name, index) =>
      `<div class="form-check">${radio(name, index, 'form-check-input')}<label class="form-check-label" for="${name}">${name}</label></div>`,
  ).join(''),
  'Standard',
  reportChanges(String),
);

export const segmented = fieldPage(
  'Period',
  `<div class="btn-group d-flex" role="group">${PERIODS.map((name, index) => `${radio(name, index, 'btn-check')}<label class="btn btn-outline-primary" for="${name}">${name}</label>`).join('')}</div>`,
  'Day',
  reportChanges(String),
);
