import {
  Autocomplete,
  Button,
  FormControl,
  FormControlLabel,
  FormLabel,
  InputLabel,
  MenuItem,
  Radio,
  RadioGroup,
  Rating,
  Select,
  Slider,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
  Typography,
} from '@mui/material';
import { DatePicker, LocalizationProvider, TimePicker } from '@mui/x-date-pickers';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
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
import { page, useReported } from 'bench/react.jsx';
import dayjs from 'dayjs';
import { useState } from 'react';

const Dates = ({ children }) => <LocalizationProvider dateAdapter={AdapterDayjs}>{children}</LocalizationProvider>;
const labelled = (label) => (params) => <TextField {...params} label={label} />;

function Dropdown({ label, options, set, ...props }) {
  return (
    <FormControl fullWidth>
      <InputLabel id="label">{label}</InputLabel>
      <Select labelId="label" label={label} onChange={(event) => set(event.target.value)} {...props}>
        {options.map((name) => (
          <MenuItem key={name} value={name} disabled={name === DISABLED_COUNTRY}>
            {name}
          </MenuItem>
        ))}
      </Select>
    </FormControl>
  );
}

export const select = page(() => {
  const [value, set] = useReported('');
  return <Dropdown label="Country" options={COUNTRIES} value={value} set={set} />;
});

export const multiSelect = page(() => {
  const [value, set] = useState(['Green']);
  const [, save] = useReported([], sorted);
  return (
    <>
      <Dropdown label="Colours" options={COLOURS} multiple value={value} set={set} />
      <Button onClick={() => save(value)}>Save</Button>
    </>
  );
});

export const autocomplete = page(() => {
  const [value, set] = useReported(null);
  return (
    <Autocomplete options={CITIES} value={value} onChange={(_, city) => set(city)} renderInput={labelled('City')} />
  );
});

export const remoteAutocomplete = page(() => {
  const [value, set] = useReported(null);
  const [options, setOptions] = useState([]);
  return (
    <Autocomplete
      options={options}
      filterOptions={(all) => all}
      value={value}
      onChange={(_, city) => set(city)}
      onInputChange={(_, text) => searchCities(text).then(setOptions)}
      renderInput={labelled('City')}
    />
  );
});

export const longList = page(() => {
  const [value, set] = useReported('Room 250');
  return <Dropdown label="Room" options={ROOMS} value={value} set={set} />;
});

const datePage = (props) =>
  page(() => {
    const [value, set] = useReported(dayjs('2031-03-10'), (day) => isoDate(day?.toDate()));
    const onChange = (day, { validationError }) => validationError || set(day);
    return <DatePicker label="Start date" defaultValue={value} onChange={onChange} {...props} />;
  }, Dates);

export const date = datePage();
export const dayFirstDate = datePage({ format: 'DD/MM/YYYY' });
export const limitedDate = datePage({ maxDate: dayjs('2031-03-20') });
export const calendar = datePage({
  slotProps: { field: { readOnly: true } },
  shouldDisableDate: (day) => day.isSame('2031-03-20', 'day'),
});

export const time = page(() => {
  const [value, set] = useReported(dayjs('2031-03-10T09:00'), (day) => isoTime(day?.toDate()));
  return <TimePicker label="Start time" value={value} onChange={set} />;
}, Dates);

export const slider = page(() => {
  const [value, set] = useReported(30);
  return (
    <>
      <Typography id="volume">Volume</Typography>
      <Slider aria-labelledby="volume" value={value} onChange={(_, volume) => set(volume)} />
    </>
  );
});

export const rating = page(() => {
  const [value, set] = useReported(2);
  return (
    <>
      <Typography component="legend">Quality</Typography>
      <Rating value={value} onChange={(_, stars) => set(stars)} />
    </>
  );
});

export const tags = page(() => {
  const [value, set] = useReported(['draft', 'old']);
  return (
    <Autocomplete
      multiple
      freeSolo
      options={[]}
      value={value}
      onChange={(_, all) => set(all)}
      renderInput={labelled('Tags')}
    />
  );
});

export const radios = page(() => {
  const [value, set] = useReported('Standard');
  return (
    <FormControl>
      <FormLabel id="shipping">Shipping</FormLabel>
      <RadioGroup aria-labelledby="shipping" value={value} onChange={(_, name) => set(name)}>
        {SHIPPING.map((name) => (
          <FormControlLabel key={name} value={name} control={<Radio />} label={name} />
        ))}
      </RadioGroup>
    </FormControl>
  );
});

export const segmented = page(() => {
  const [value, set] = useReported('Day');
  return (
    <>
      <Typography>Period</Typography>
      <ToggleButtonGroup exclusive value={value} onChange={(_, name) => set(name)}>
        {PERIODS.map((name) => (
          <ToggleButton key={name} value={name}>
            {name}
          </ToggleButton>
        ))}
      </ToggleButtonGroup>
    </>
  );
});
