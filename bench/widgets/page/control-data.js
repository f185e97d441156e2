// The data that the tasks in tasks/controls.ts expect.
const node = (id, ...children) => ({ id, label: id, ...(children.length > 0 && { children }) });

export const FOLDERS = [
  node('Documents', node('Work', node('Report'), node('Budget')), node('Letters')),
  node('Pictures', node('Cats'), node('Dogs'), node('Birds')),
  node('Music'),
];
export const SECTIONS = ['Shipping', 'Returns', 'Warranty'];
export const TABS = ['Overview', 'Activity', 'Billing'];
export const ROW_COMMANDS = ['Rename', 'Archive'];
export const FORMATS = ['PDF', 'CSV'];

const CUSTOMERS = ['Ada', 'Bruno', 'Chen', 'Dara', 'Emil'];
export const PAGE_SIZE = 5;
export const PAGES = 20;
export const ORDERS = Array.from({ length: PAGES * PAGE_SIZE }, (_, index) => ({
  id: `A-${101 + index}`,
  customer: CUSTOMERS[index % CUSTOMERS.length],
}));

export const ordersOn = (page) => ORDERS.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
export const toggled = (list, item) => (list.includes(item) ? list.filter((one) => one !== item) : [...list, item]);
export const sorted = (names) => [...names].sort();
export const namesOf = (files) => [...files].map(({ name }) => name);
