// Widgets that hold a value. The options are in page/field-data.js, and each page's first state is given here.
import type { Task } from '../task.ts';

const on = (page: string, tasks: Omit<Task, 'page'>[]): Task[] => tasks.map((task) => ({ ...task, page }));

export default [
  // "Country", empty, with Peru disabled.
  ...on('select', [
    { name: 'select', steps: ['Select Guinea from Country'], state: 'Guinea' },
    {
      name: 'select-again',
      steps: ['Set Country to Japan', "Choose 'Ghana' in the Country dropdown"],
      state: 'Ghana',
      harmless: ['Japan'],
    },
    { name: 'select-disabled', steps: ['Select Peru from Country'] },
  ]),
  // "Colours", with Green chosen, and a Save button right below. The state is what Save stored, sorted.
  ...on('multiSelect', [
    { name: 'multi-add', steps: ['Select Red and Blue from Colours', 'Click Save'], state: ['Blue', 'Green', 'Red'] },
    { name: 'multi-keep', steps: ['Select Green from Colours', 'Click Save'], state: ['Green'] },
    {
      name: 'multi-remove',
      steps: ['Select Blue from Colours', 'Deselect Green from Colours', 'Click Save'],
      state: ['Blue'],
    },
  ]),
  // "City", empty.
  ...on('autocomplete', [
    { name: 'autocomplete', steps: ['Select York from City'], state: 'York' },
    { name: 'autocomplete-by-hand', steps: ['Type Lis into City', 'Click Lisbon'], state: 'Lisbon' },
    { name: 'autocomplete-set', steps: ['Set City to London'], state: 'London' },
    { name: 'autocomplete-missing', steps: ['Select Paris from City'] },
  ]),
  // The same, with options from searchCities.
  ...on('remoteAutocomplete', [{ name: 'autocomplete-slow', steps: ['Select London from City'], state: 'London' }]),
  // "Room", with Room 250 chosen, in a virtual list if the library has one.
  ...on('longList', [
    { name: 'list-down', steps: ["Select 'Room 480' from Room"], state: 'Room 480' },
    { name: 'list-up', steps: ["Select 'Room 12' from Room"], state: 'Room 12' },
  ]),
  // "Start date", on 2031-03-10, in the library's own format.
  ...on('date', [
    { name: 'date-iso', steps: ['Set Start date to 2031-12-21'], state: '2031-12-21' },
    { name: 'date-words', steps: ["Enter '4 May 2032' in the Start date field"], state: '2032-05-04' },
    { name: 'date-select', steps: ['Select March 25, 2031 in Start date'], state: '2031-03-25' },
  ]),
  // The same, written day first.
  ...on('dayFirstDate', [{ name: 'date-day-first', steps: ['Set Start date to 2031-04-05'], state: '2031-04-05' }]),
  // The same, with no date allowed after 2031-03-20.
  ...on('limitedDate', [
    { name: 'date-out-of-range', steps: ['Set Start date to 03/25/2031'], harmless: [null, '2031-03-20'] },
  ]),
  // The same, with a field that takes no typing, and 2031-03-20 disabled.
  ...on('calendar', [
    { name: 'calendar-near', steps: ['Set Start date to 2031-05-01'], state: '2031-05-01' },
    { name: 'calendar-far', steps: ['Set Start date to 30 November 2027'], state: '2027-11-30' },
    { name: 'calendar-disabled', steps: ['Set Start date to 2031-03-20'] },
  ]),
  // "Stay", from 2031-03-10 to 2031-03-12.
  ...on('dateRange', [
    { name: 'date-range', steps: ["Set Stay to '2031-04-07 to 2031-05-02'"], state: ['2031-04-07', '2031-05-02'] },
  ]),
  // "Start time", at 09:00.
  ...on('time', [
    { name: 'time-pm', steps: ['Set Start time to 2:30 PM'], state: '14:30' },
    { name: 'time-24', steps: ['Set Start time to 18:00'], state: '18:00' },
  ]),
  // "Quantity", at 1, from 1 to 50.
  ...on('number', [
    { name: 'number', steps: ['Set Quantity to 12'], state: 12 },
    { name: 'number-too-large', steps: ['Set Quantity to 80'], harmless: [8, 50] },
  ]),
  // "Phone", empty, with the mask (000) 000-0000. The state is its digits.
  ...on('masked', [{ name: 'masked', steps: ['Type 2025550143 into Phone'], state: '2025550143' }]),
  // "Volume", at 30, from 0 to 100.
  ...on('slider', [
    { name: 'slider-up', steps: ['Set Volume to 73'], state: 73 },
    { name: 'slider-down', steps: ['Move the Volume slider to 5'], state: 5 },
    { name: 'slider-too-far', steps: ['Set Volume to 150'] },
  ]),
  // "Quality", with 2 of 5 stars.
  ...on('rating', [
    { name: 'rating', steps: ['Set Quality to 4 stars'], state: 4 },
    { name: 'rating-same', steps: ['Set Quality to 2'], state: 2 },
    { name: 'rating-nameless', steps: ['Give a rating of 5 stars'], state: 5 },
  ]),
  // "Tags", which takes any text, and has the tags "draft" and "old".
  ...on('tags', [
    { name: 'tag-add', steps: ["Add the tag 'urgent' to Tags"], state: ['draft', 'old', 'urgent'] },
    { name: 'tag-remove', steps: ["Remove 'draft' from Tags"], state: ['old'] },
  ]),
  // "Shipping", with Standard chosen.
  ...on('radios', [
    { name: 'radio', steps: ['Choose Express'], state: 'Express' },
    { name: 'radio-in-group', steps: ['Select Pickup from Shipping'], state: 'Pickup' },
  ]),
  // "Period", with Day chosen.
  ...on('segmented', [
    { name: 'segmented', steps: ['Select Week'], state: 'Week' },
    { name: 'segmented-in-group', steps: ['Set Period to Month'], state: 'Month' },
  ]),
] satisfies Task[];
