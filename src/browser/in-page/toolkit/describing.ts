export { isOnly, selectorsFor } from '../selectors.ts';
export { traitsOf, traitsOfElement } from '../traits.ts';
