export {
  element,
  extentsOf,
  findCandidates,
  foundAround,
  foundIn,
  foundInItems,
  frameVisibility,
  placeToHover,
  snapshot,
} from '../candidates.ts';
export { identityOf } from '../identity.ts';
export { isValidSelector } from '../markup.ts';
export { snapshotOfControl } from '../selector-match.ts';
