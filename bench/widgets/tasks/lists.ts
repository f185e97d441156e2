// Lists and grids that draw only what is in view. The data is in page/list-data.js.
import type { Task } from '../task.ts';

export default [
  // 5,000 parcels in order, each with a Track button. The state is the tracked parcel.
  {
    name: 'virtual-down',
    page: 'parcels',
    steps: ["Scroll down to 'Parcel 4200'", "Click Track next to 'Parcel 4200'"],
    state: 'Parcel 4200',
  },
  {
    name: 'virtual-back',
    page: 'parcels',
    steps: ["Scroll to 'Parcel 140'", "Scroll up to 'Parcel 14'", "Click Track in the row for 'Parcel 14'"],
    state: 'Parcel 14',
  },
  { name: 'virtual-direct', page: 'parcels', steps: ["Click Track for 'Parcel 777'"], state: 'Parcel 777' },
  {
    name: 'virtual-end',
    page: 'parcels',
    steps: ['Scroll to the bottom of the Parcels list', "Expect 'Parcel 5000'", "Click Track for 'Parcel 4999'"],
    state: 'Parcel 4999',
  },
  { name: 'virtual-missing', page: 'parcels', steps: ["Click Track for 'Parcel 6000'"] },
  // The same with 300 parcels in no order.
  { name: 'virtual-unsorted', page: 'shuffled', steps: ["Click Track for 'Parcel 200'"], state: 'Parcel 200' },
  // A grid of those parcels, with a checkbox in each row and 40 columns for weeks. The state is what was clicked.
  { name: 'grid-row', page: 'grid', steps: ["Select the row for 'Parcel 250'"], state: 'Parcel 250' },
  {
    name: 'grid-column',
    page: 'grid',
    steps: ["Scroll right to 'Week 35'", "Click the 'Week 35' column header"],
    state: 'Week 35',
  },
  { name: 'grid-column-back', page: 'grid', steps: ["Scroll to 'Week 35'", "Click 'Week 2'"], state: 'Week 2' },
  // The same grid in pages of 20. The state is the page.
  { name: 'grid-next', page: 'pagedGrid', steps: ['Go to the next page'], state: 2 },
  { name: 'grid-page', page: 'pagedGrid', steps: ['Go to page 4'], state: 4 },
] satisfies Task[];
