import {
  CITIES,
  COLOURS,
  COUNTRIES,
  DISABLED_COUNTRY,
  matching,
  PERIODS,
  ROOMS,
  SHIPPING,
  searchCities,
  sorted,
} from 'bench/field-data.js';
import { reported } from 'bench/vue.js';
import { ref } from 'vue';
import { page } from './page.js';

const field = (template, first, more, plain) => page(template, () => ({ value: reported(first, plain), ...more }));
const optionsOf = (names) => names.map((value) => ({ value, label: value, disable: value === DISABLED_COUNTRY }));

export const select = field('<q-select filled v-model="value" :options="options" label="Country" emit-value />', null, {
  options: optionsOf(COUNTRIES),
});
export const longList = field('<q-select filled v-model="value" :options="ROOMS" label="Room" />', 'Room 250', {
  ROOMS,
});

export const multiSelect = page(
  `<q-select filled v-model="colours" multiple :options="COLOURS" label="Colours" />
  <q-btn class="q-mt-md" color="primary" label="Save" @click="saved = [...colours]" />`,
  () => ({ COLOURS, colours: ref(['Green']), saved: reported([], sorted) }),
);

const cityPage = (search) =>
  page(
    `<q-select filled v-model="value" use-input input-debounce="0" label="City" :options="options" @filter="filter">
      <template #no-option><q-item><q-item-section class="text-grey">No results</q-item-section></q-item></template>
    </q-select>`,
    () => {
      const options = ref([]);
      const filter = async (text, update) => {
        const found = await search(text);
        update(() => {
          options.value = found;
        });
      };
      return { value: reported(null), options, filter };
    },
  );

export const autocomplete = cityPage((text) => matching(CITIES, text));
export const remoteAutocomplete = cityPage(searchCities);

const picker = (icon, tag, attributes = '') => `<template #append>
  <q-icon name="${icon}" class="cursor-pointer">
    <q-popup-proxy cover transition-show="scale" transition-hide="scale">
      <${tag} v-model="value" ${attributes}>
        <div class="row items-center justify-end"><q-btn v-close-popup label="Close" color="primary" flat /></div>
      </${tag}>
    </q-popup-proxy>
  </q-icon>
</template>`;
const dateField = (input, calendar) =>
  `<q-input filled v-model="value" label="Start date" ${input}>${picker('event', 'q-date', calendar)}</q-input>`;
const plainDay = (text) => (/^\d{4}\/[01]\d\/[0-3]\d$/.test(text) ? text.replaceAll('/', '-') : null);
const isAllowed = (text) => plainDay(text) !== null && text <= '2031/03/20';

export const date = field(dateField(`mask="date" :rules="['date']"`), '2031/03/10', {}, plainDay);
export const dayFirstDate = field(dateField('mask="##/##/####"', 'mask="DD/MM/YYYY"'), '10/03/2031', {}, (text) =>
  plainDay(text?.split('/').reverse().join('/')),
);
// A field keeps text that breaks its rules, and a form does not submit it.
export const limitedDate = field(
  dateField(
    `mask="date" :rules="[(text) => isAllowed(text) || 'Pick a date up to 2031/03/20']"`,
    ':options="isAllowed"',
  ),
  '2031/03/10',
  { isAllowed },
  (text) => (isAllowed(text) ? plainDay(text) : null),
);
export const calendar = field(
  dateField('readonly', `:options="(day) => day !== '2031/03/20'"`),
  '2031/03/10',
  {},
  plainDay,
);

const endsOf = (range) => (range ? [range.from ?? range, range.to ?? range] : []);
export const dateRange = field(
  `<q-input filled readonly :model-value="endsOf(value).join(' - ')" label="Stay">${picker('event', 'q-date', 'range')}</q-input>`,
  { from: '2031/03/10', to: '2031/03/12' },
  { endsOf },
  (range) => endsOf(range).map(plainDay),
);
export const time = field(
  `<q-input filled v-model="value" mask="time" :rules="['time']" label="Start time">${picker('access_time', 'q-time')}</q-input>`,
  '09:00',
);

export const number = page(
  `<q-input filled v-model.number="typed" type="number" min="1" max="50" label="Quantity"
    :rules="[(count) => fits(count) || 'Use 1 to 50']" @update:model-value="(count) => fits(count) && (value = count)" />`,
  () => ({ typed: ref(1), value: reported(1), fits: (count) => count >= 1 && count <= 50 }),
);
export const masked = field(
  '<q-input filled v-model="value" label="Phone" mask="(###) ###-####" unmasked-value />',
  '',
);
export const slider = field('<div>Volume</div><q-slider v-model="value" :min="0" :max="100" label />', 30);
export const rating = field('<div>Quality</div><q-rating v-model="value" size="2em" color="orange" />', 2);
export const tags = field(
  `<q-select filled v-model="value" label="Tags" use-input use-chips multiple hide-dropdown-icon input-debounce="0"
    new-value-mode="add-unique" />`,
  ['draft', 'old'],
);
export const radios = field('<div>Shipping</div><q-option-group v-model="value" :options="options" />', 'Standard', {
  options: optionsOf(SHIPPING),
});
export const segmented = field(
  '<div>Period</div><q-btn-toggle v-model="value" toggle-color="primary" :options="options" />',
  'Day',
  { options: optionsOf(PERIODS) },
);
