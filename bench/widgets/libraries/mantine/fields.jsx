import { page } from './page.js';
import '@mantine/dates/styles.css';
import {
  Autocomplete,
  Button,
  Loader,
  MaskInput,
  MultiSelect,
  NumberInput,
  Radio,
  Rating,
  SegmentedControl,
  Select,
  Slider,
  TagsInput,
  Text,
} from '@mantine/core';
import { DateInput, DatePickerInput, TimePicker } from '@mantine/dates';
import {
  CITIES,
  COLOURS,
  COUNTRIES,
  DISABLED_COUNTRY,
  PERIODS,
  ROOMS,
  SHIPPING,
  searchCities,
  sorted,
} from 'bench/field-data.js';
import { useReported } from 'bench/react.jsx';
import dayjs from 'dayjs';
import customParseFormat from 'dayjs/plugin/customParseFormat';
import { useState } from 'react';

dayjs.extend(customParseFormat);

const field = (Control, first, props, plain) =>
  page(() => {
    const [value, set] = useReported(first, plain);
    return <Control value={value} onChange={set} {...props} />;
  });

/** For controls that take no label of their own. */
const captioned = (caption, Control) => (props) => (
  <>
    <Text size="sm">{caption}</Text>
    <Control {...props} />
  </>
);

const countries = COUNTRIES.map((value) => ({ value, label: value, disabled: value === DISABLED_COUNTRY }));

export const select = field(Select, null, { label: 'Country', placeholder: 'Pick value', data: countries });
export const autocomplete = field(Select, null, {
  label: 'City',
  searchable: true,
  nothingFoundMessage: 'Nothing found',
  data: CITIES,
});
export const longList = field(Select, 'Room 250', { label: 'Room', data: ROOMS });

export const multiSelect = page(() => {
  const [colours, set] = useState(['Green']);
  const [, save] = useReported([], sorted);
  return (
    <>
      <MultiSelect label="Colours" data={COLOURS} value={colours} onChange={set} />
      <Button mt="md" onClick={() => save(colours)}>
        Save
      </Button>
    </>
  );
});

export const remoteAutocomplete = page(() => {
  const [, set] = useReported(null);
  const [found, setFound] = useState([]);
  const search = (text) => {
    setFound(null);
    searchCities(text).then(setFound);
  };
  return (
    <Autocomplete
      label="City"
      data={found ?? []}
      rightSection={!found && <Loader size={16} />}
      onChange={search}
      onOptionSubmit={set}
    />
  );
});

const datePage = (Control, props) => field(Control, '2031-03-10', { label: 'Start date', ...props });

export const date = datePage(DateInput);
export const dayFirstDate = datePage(DateInput, { valueFormat: 'DD/MM/YYYY' });
export const limitedDate = datePage(DateInput, { maxDate: '2031-03-20' });
export const calendar = datePage(DatePickerInput, { excludeDate: (day) => day === '2031-03-20' });
export const dateRange = field(DatePickerInput, ['2031-03-10', '2031-03-12'], { label: 'Stay', type: 'range' });
export const time = field(TimePicker, '09:00', { label: 'Start time' }, (text) => text.slice(0, 5));
export const number = field(NumberInput, 1, { label: 'Quantity', min: 1, max: 50 });

export const masked = page(() => {
  const [, set] = useReported('');
  return <MaskInput label="Phone" mask="(999) 999-9999" onChangeRaw={(digits) => set(digits)} />;
});

export const slider = field(captioned('Volume', Slider), 30);
export const rating = field(captioned('Quality', Rating), 2);
export const tags = field(TagsInput, ['draft', 'old'], { label: 'Tags', placeholder: 'Enter tag' });
export const radios = field(Radio.Group, 'Standard', {
  label: 'Shipping',
  children: SHIPPING.map((name) => <Radio key={name} mt="xs" value={name} label={name} />),
});
export const segmented = field(captioned('Period', SegmentedControl), 'Day', { data: PERIODS });
