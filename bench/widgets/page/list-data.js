// The data that the tasks in tasks/lists.ts expect.
const numbered = (word, length, order = (index) => index) =>
  Array.from({ length }, (_, index) => `${word} ${order(index) + 1}`);

export const PARCELS = numbered('Parcel', 5000);
export const SHUFFLED = numbered('Parcel', 300, (index) => (index * 113) % 300);
export const WEEKS = numbered('Week', 40);

export const rowsOf = (names) =>
  names.map((id) => ({ id, ...Object.fromEntries(WEEKS.map((week, at) => [week, at % 7])) }));
