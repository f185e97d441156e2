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
import { reported } from 'bench/vue.js';
import { ref } from 'vue';
import { page } from './page.js';

const form = (label, control, after = '') =>
  `<el-form label-width="auto"><el-form-item label="${label}">${control}</el-form-item>${after}</el-form>`;
const field = (label, control, first, more, plain) =>
  page(form(label, control), () => ({ value: reported(first, plain), ...more }));
const optionsOf = (names) => names.map((value) => ({ value, label: value, disabled: value === DISABLED_COUNTRY }));
const dropdown = (attributes = '') => `<el-select v-model="value" ${attributes}>
  <el-option v-for="option in options" :key="option.value" v-bind="option" />
</el-select>`;

export const select = field('Country', dropdown(), null, { options: optionsOf(COUNTRIES) });
export const autocomplete = field('City', dropdown('filterable'), null, { options: optionsOf(CITIES) });
export const longList = field('Room', '<el-select-v2 v-model="value" :options="options" />', 'Room 250', {
  options: optionsOf(ROOMS),
});

export const multiSelect = page(
  form(
    'Colours',
    dropdown('multiple'),
    '<el-form-item><el-button type="primary" @click="saved = [...value]">Save</el-button></el-form-item>',
  ),
  () => ({ options: optionsOf(COLOURS), value: ref(['Green']), saved: reported([], sorted) }),
);

export const remoteAutocomplete = page(
  form('City', dropdown('filterable remote :remote-method="search" :loading="loading"')),
  () => {
    const [options, loading] = [ref([]), ref(false)];
    const search = async (text) => {
      loading.value = true;
      options.value = optionsOf(await searchCities(text));
      loading.value = false;
    };
    return { value: reported(null), options, loading, search };
  },
);

const march = (day) => new Date(2031, 2, day);
const datePage = (props) =>
  field('Start date', '<el-date-picker v-model="value" type="date" v-bind="props" />', march(10), { props }, isoDate);

export const date = datePage({});
export const dayFirstDate = datePage({ format: 'DD/MM/YYYY' });
export const limitedDate = datePage({ disabledDate: (day) => isoDate(day) > '2031-03-20' });
export const calendar = datePage({ editable: false, disabledDate: (day) => isoDate(day) === '2031-03-20' });
export const dateRange = field(
  'Stay',
  '<el-date-picker v-model="value" type="daterange" range-separator="To" start-placeholder="Start date" end-placeholder="End date" />',
  [march(10), march(12)],
  {},
  (days) => days?.map(isoDate),
);
export const time = field('Start time', '<el-time-picker v-model="value" />', new Date(2031, 2, 10, 9), {}, isoTime);
export const number = field('Quantity', '<el-input-number v-model="value" :min="1" :max="50" />', 1);
export const slider = field('Volume', '<el-slider v-model="value" />', 30);
export const rating = field('Quality', '<el-rate v-model="value" />', 2);
export const tags = field('Tags', '<el-input-tag v-model="value" />', ['draft', 'old']);
export const radios = field(
  'Shipping',
  '<el-radio-group v-model="value"><el-radio v-for="name in SHIPPING" :value="name">{{ name }}</el-radio></el-radio-group>',
  'Standard',
  { SHIPPING },
);
export const segmented = field('Period', '<el-segmented v-model="value" :options="PERIODS" />', 'Day', { PERIODS });
