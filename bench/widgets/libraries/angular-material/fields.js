import '@angular/compiler';
import '@angular/material/prebuilt-themes/azure-blue.css';
import 'material-icons/iconfont/filled.css';
import { signal } from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { MatAutocompleteModule } from '@angular/material/autocomplete';
import { MatButtonModule } from '@angular/material/button';
import { MatButtonToggleModule } from '@angular/material/button-toggle';
import { MatChipsModule } from '@angular/material/chips';
import { provideNativeDateAdapter } from '@angular/material/core';
import { MatDatepickerModule } from '@angular/material/datepicker';
import { MatIconModule } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { MatSliderModule } from '@angular/material/slider';
import { MatTimepickerModule } from '@angular/material/timepicker';
import { page } from 'bench/angular.js';
import {
  CITIES,
  COLOURS,
  COUNTRIES,
  DISABLED_COUNTRY,
  isoDate,
  isoTime,
  matching,
  PERIODS,
  ROOMS,
  SHIPPING,
  searchCities,
  sorted,
} from 'bench/field-data.js';
import { report } from 'bench/start.js';

const imports = [
  ReactiveFormsModule,
  MatAutocompleteModule,
  MatButtonModule,
  MatButtonToggleModule,
  MatChipsModule,
  MatDatepickerModule,
  MatIconModule,
  MatInputModule,
  MatRadioModule,
  MatSelectModule,
  MatSliderModule,
  MatTimepickerModule,
];
const material = (template, members) => page({ imports, template, members, providers: [provideNativeDateAdapter()] });
const field = (label, inner) => `<mat-form-field><mat-label>${label}</mat-label>${inner}</mat-form-field>`;
const each = (inner) => `@for (name of options(); track name) { ${inner} }`;
const OPTIONS = each(`<mat-option [value]="name" [disabled]="name === '${DISABLED_COUNTRY}'">{{ name }}</mat-option>`);

function reported(control, plain = (value) => value) {
  report(plain(control.value));
  control.valueChanges.subscribe((value) => control.valid && report(plain(value)));
  return control;
}

const choice = (first, options) => () => ({ control: reported(new FormControl(first)), options: signal(options) });
const dropdown = (label, more = '') =>
  field(label, `<mat-select [formControl]="control" ${more}>${OPTIONS}</mat-select>`);

export const select = material(dropdown('Country'), choice(null, COUNTRIES));
export const longList = material(dropdown('Room'), choice('Room 250', ROOMS));

export const multiSelect = material(
  `${dropdown('Colours', 'multiple')}<p><button matButton (click)="save(control.value)">Save</button></p>`,
  () => {
    report([]);
    return { control: new FormControl(['Green']), options: signal(COLOURS), save: (names) => report(sorted(names)) };
  },
);

const cityPage = (search) =>
  material(
    field(
      'City',
      `<input #input matInput [formControl]="control" [matAutocomplete]="list" (input)="filter(input.value)">
      <mat-autocomplete #list requireSelection>${OPTIONS}</mat-autocomplete>`,
    ),
    () => {
      const members = choice(null, [])();
      return { ...members, filter: async (text) => members.options.set(await search(text)) };
    },
  );

export const autocomplete = cityPage((text) => matching(CITIES, text));
export const remoteAutocomplete = cityPage(searchCities);

const datePage = (attributes = '') =>
  material(
    field(
      'Start date',
      `<input matInput [formControl]="control" [matDatepicker]="picker" ${attributes}>
      <mat-datepicker-toggle matIconSuffix [for]="picker" /><mat-datepicker #picker />`,
    ),
    () => ({
      control: reported(new FormControl(new Date(2031, 2, 10)), isoDate),
      last: new Date(2031, 2, 20),
      isOffered: (day) => isoDate(day) !== '2031-03-20',
    }),
  );

export const date = datePage();
export const limitedDate = datePage('[max]="last"');
export const calendar = datePage('readonly [matDatepickerFilter]="isOffered"');

export const dateRange = material(
  field(
    'Stay',
    `<mat-date-range-input [formGroup]="range" [rangePicker]="picker">
      <input matStartDate formControlName="start" placeholder="Start date">
      <input matEndDate formControlName="end" placeholder="End date">
    </mat-date-range-input>
    <mat-datepicker-toggle matIconSuffix [for]="picker" /><mat-date-range-picker #picker />`,
  ),
  () => {
    const [start, end] = [10, 12].map((day) => new FormControl(new Date(2031, 2, day)));
    return { range: reported(new FormGroup({ start, end }), (range) => [range.start, range.end].map(isoDate)) };
  },
);

export const time = material(
  field(
    'Start time',
    `<input matInput [formControl]="control" [matTimepicker]="picker">
    <mat-timepicker-toggle matIconSuffix [for]="picker" /><mat-timepicker #picker />`,
  ),
  () => ({ control: reported(new FormControl(new Date(2031, 2, 10, 9)), isoTime) }),
);

export const slider = material(
  '<label>Volume</label><mat-slider><input matSliderThumb [formControl]="control"></mat-slider>',
  choice(30),
);

export const tags = material(
  field(
    'Tags',
    `<mat-chip-grid #grid>${each(`<mat-chip-row (removed)="remove(name)">{{ name }}
      <button matChipRemove [attr.aria-label]="'remove ' + name"><mat-icon>cancel</mat-icon></button></mat-chip-row>`)}
    </mat-chip-grid><input [matChipInputFor]="grid" (matChipInputTokenEnd)="add($event)">`,
  ),
  () => {
    const options = signal([]);
    const set = (names) => {
      options.set(names);
      report(names);
    };
    set(['draft', 'old']);
    return {
      options,
      remove: (name) => set(options().filter((other) => other !== name)),
      add({ value, chipInput }) {
        if (value) set([...options(), value]);
        chipInput.clear();
      },
    };
  },
);

export const radios = material(
  `<label id="shipping">Shipping</label><mat-radio-group aria-labelledby="shipping" [formControl]="control">
    ${each('<mat-radio-button [value]="name">{{ name }}</mat-radio-button>')}</mat-radio-group>`,
  choice('Standard', SHIPPING),
);

export const segmented = material(
  `<p>Period</p><mat-button-toggle-group [formControl]="control">
    ${each('<mat-button-toggle [value]="name">{{ name }}</mat-button-toggle>')}</mat-button-toggle-group>`,
  choice('Day', PERIODS),
);
