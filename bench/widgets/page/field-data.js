// The options that the tasks in tasks/fields.ts expect.
import { slow } from './start.js';

export const COUNTRIES = ['Equatorial Guinea', 'France', 'Ghana', 'Guinea', 'Guinea-Bissau', 'Japan', 'Peru'];
export const DISABLED_COUNTRY = 'Peru';
export const COLOURS = ['Red', 'Dark red', 'Green', 'Blue', 'Yellow'];
export const CITIES = ['Leeds', 'Leipzig', 'Lima', 'Lisbon', 'London', 'Londonderry', 'New York', 'York'];
export const ROOMS = Array.from({ length: 500 }, (_, index) => `Room ${index + 1}`);
export const SHIPPING = ['Standard', 'Express', 'Pickup'];
export const PERIODS = ['Day', 'Week', 'Month'];

export const matching = (options, text) => options.filter((name) => name.toLowerCase().includes(text.toLowerCase()));

export async function searchCities(text) {
  await slow(900);
  return text ? matching(CITIES, text) : [];
}

const twoDigits = (number) => String(number).padStart(2, '0');
const isDate = (date) => date instanceof Date && !Number.isNaN(date.getTime());

export const isoDate = (date) =>
  isDate(date) ? `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}` : null;

export const isoTime = (date) =>
  isDate(date) ? `${twoDigits(date.getHours())}:${twoDigits(date.getMinutes())}` : null;

export const sorted = (names) => [...names].sort();
