import './fields.css';
import {
  Combobox,
  ComboboxButton,
  ComboboxInput,
  ComboboxOption,
  ComboboxOptions,
  Field,
  Fieldset,
  Label,
  Legend,
  Listbox,
  ListboxButton,
  ListboxOption,
  ListboxOptions,
  Radio,
  RadioGroup,
} from '@headlessui/react';
import {
  CITIES,
  COLOURS,
  COUNTRIES,
  DISABLED_COUNTRY,
  matching,
  ROOMS,
  SHIPPING,
  searchCities,
  sorted,
} from 'bench/field-data.js';
import { page, useReported } from 'bench/react.jsx';
import { useState } from 'react';

const Dropdown = ({ label, options, ...props }) => (
  <Field>
    <Label>{label}</Label>
    <Listbox {...props}>
      <ListboxButton>{[props.value].flat().join(', ') || 'Choose…'}</ListboxButton>
      <ListboxOptions anchor="bottom">
        {options.map((name) => (
          <ListboxOption key={name} value={name} disabled={name === DISABLED_COUNTRY}>
            {name}
          </ListboxOption>
        ))}
      </ListboxOptions>
    </Listbox>
  </Field>
);

export const select = page(() => {
  const [value, set] = useReported(null);
  return <Dropdown label="Country" options={COUNTRIES} value={value} onChange={set} />;
});

export const multiSelect = page(() => {
  const [value, set] = useState(['Green']);
  const [, save] = useReported([], sorted);
  return (
    <>
      <Dropdown label="Colours" options={COLOURS} multiple value={value} onChange={set} />
      <button type="button" onClick={() => save(value)}>
        Save
      </button>
    </>
  );
});

const comboboxPage = (label, first, firstOptions, search) =>
  page(() => {
    const [value, set] = useReported(first);
    const [options, setOptions] = useState(firstOptions);
    return (
      <Field>
        <Label>{label}</Label>
        <Combobox value={value} onChange={set} onClose={() => setOptions(firstOptions)}>
          <ComboboxInput onChange={async (event) => setOptions(await search(event.target.value))} />
          <ComboboxButton>▾</ComboboxButton>
          <ComboboxOptions anchor="bottom">
            {options.map((name) => (
              <ComboboxOption key={name} value={name}>
                {name}
              </ComboboxOption>
            ))}
          </ComboboxOptions>
        </Combobox>
      </Field>
    );
  });

export const autocomplete = comboboxPage('City', null, CITIES, (text) => matching(CITIES, text));
export const remoteAutocomplete = comboboxPage('City', null, [], searchCities);
export const longList = comboboxPage('Room', 'Room 250', ROOMS, (text) => matching(ROOMS, text));

export const radios = page(() => {
  const [value, set] = useReported('Standard');
  return (
    <Fieldset>
      <Legend>Shipping</Legend>
      <RadioGroup value={value} onChange={set}>
        {SHIPPING.map((name) => (
          <Field key={name}>
            <Radio value={name} />
            <Label>{name}</Label>
          </Field>
        ))}
      </RadioGroup>
    </Fieldset>
  );
});
