// react-select, with the packages that often stand beside it: react-datepicker and react-number-format.
import 'react-datepicker/dist/react-datepicker.css';
import {
  CITIES,
  COLOURS,
  COUNTRIES,
  DISABLED_COUNTRY,
  isoDate,
  isoTime,
  ROOMS,
  searchCities,
  sorted,
} from 'bench/field-data.js';
import { page, useReported } from 'bench/react.jsx';
import { useState } from 'react';
import DatePicker from 'react-datepicker';
import { NumericFormat, PatternFormat } from 'react-number-format';
import Select from 'react-select';
import AsyncSelect from 'react-select/async';
import CreatableSelect from 'react-select/creatable';

const option = (value) => ({ value, label: value, isDisabled: value === DISABLED_COUNTRY });
const valuesOf = (options) => options.map(({ value }) => value);

const Labelled = ({ label, children }) => (
  <div>
    <label htmlFor="field" style={{ display: 'block' }}>
      {label}
    </label>
    {children}
  </div>
);

const fieldPage = (label, first, control, plain) =>
  page(() => <Labelled label={label}>{control(...useReported(first, plain))}</Labelled>);

const listPage = (label, first, List, props) =>
  fieldPage(
    label,
    first && option(first),
    (value, set) => <List inputId="field" value={value} onChange={set} {...props} />,
    (chosen) => chosen?.value,
  );

export const select = listPage('Country', null, Select, { options: COUNTRIES.map(option), isSearchable: false });
export const autocomplete = listPage('City', null, Select, { options: CITIES.map(option) });
export const longList = listPage('Room', 'Room 250', Select, { options: ROOMS.map(option) });
export const remoteAutocomplete = listPage('City', null, AsyncSelect, {
  loadOptions: async (text) => (await searchCities(text)).map(option),
});

export const multiSelect = page(() => {
  const [value, set] = useState([option('Green')]);
  const [, save] = useReported([], sorted);
  return (
    <>
      <Labelled label="Colours">
        <Select inputId="field" isMulti options={COLOURS.map(option)} value={value} onChange={set} />
      </Labelled>
      <button type="button" onClick={() => save(valuesOf(value))}>
        Save
      </button>
    </>
  );
});

export const tags = fieldPage(
  'Tags',
  ['draft', 'old'].map(option),
  (value, set) => <CreatableSelect inputId="field" isMulti value={value} onChange={set} />,
  valuesOf,
);

const datePage = (props) =>
  fieldPage(
    'Start date',
    new Date(2031, 2, 10),
    (value, set) => <DatePicker id="field" selected={value} onChange={set} {...props} />,
    isoDate,
  );

export const date = datePage();
export const dayFirstDate = datePage({ dateFormat: 'dd/MM/yyyy' });
export const limitedDate = datePage({ maxDate: new Date(2031, 2, 20) });
export const calendar = datePage({
  popperPlacement: 'bottom-start',
  customInput: <ButtonInput />,
  excludeDates: [new Date(2031, 2, 20)],
});

function ButtonInput({ id, value, onClick, ref }) {
  return (
    <button type="button" id={id} onClick={onClick} ref={ref}>
      {value}
    </button>
  );
}

export const dateRange = fieldPage(
  'Stay',
  [new Date(2031, 2, 10), new Date(2031, 2, 12)],
  ([start, end], set) => <DatePicker id="field" selectsRange startDate={start} endDate={end} onChange={set} />,
  (days) => days.map(isoDate),
);

export const time = fieldPage(
  'Start time',
  new Date(2031, 2, 10, 9),
  (value, set) => (
    <DatePicker id="field" selected={value} onChange={set} showTimeSelect showTimeSelectOnly dateFormat="h:mm aa" />
  ),
  isoTime,
);

export const number = fieldPage('Quantity', 1, (value, set) => (
  <NumericFormat
    id="field"
    value={value}
    suffix=" pcs"
    isAllowed={({ floatValue = 1 }) => floatValue <= 50}
    onValueChange={({ floatValue }) => set(floatValue)}
  />
));

export const masked = fieldPage('Phone', '', (value, set) => (
  <PatternFormat
    id="field"
    format="(###) ###-####"
    mask="_"
    allowEmptyFormatting
    value={value}
    onValueChange={(typed) => set(typed.value)}
  />
));
