import { IdFinder, spellingsOf } from '../../ids.ts';

const SAMPLE_LENGTH = 6;
const HASH_BITS = 22;
const LOWER_CASE_BIT = 32;

/**
 * Returns a check that agrees with `IdFinder.mayBeIn`, but is many times faster on long text when there are many ids.
 * It hashes short samples of the text, spaced so that every id covers one, and searches only around the samples whose
 * hash also occurs in an id.
 */
export function idPrefilter(ids: string[]): (text: string) => boolean {
  const finder = new IdFinder(ids);
  const spellings = ids.flatMap(spellingsOf);
  const lengths = [...new Set(spellings.map(({ length }) => length))];
  const longest = Math.max(...lengths);
  const step = Math.min(...lengths) - SAMPLE_LENGTH + 1;
  const known = new Uint8Array(2 ** HASH_BITS);
  for (const spelling of spellings) {
    for (let start = 0; start < step; start++) known[hashAt(spelling, start)] = 1;
  }
  return (text) => {
    for (let start = 0; start + SAMPLE_LENGTH <= text.length; start += step) {
      if (known[hashAt(text, start)] && finder.mayBeIn(text.substring(start - step, start + longest))) return true;
    }
    return false;
  };
}

function hashAt(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + SAMPLE_LENGTH; index++) {
    hash = Math.imul(hash + (text.charCodeAt(index) | LOWER_CASE_BIT), 0x9e3779b1);
  }
  return hash >>> (32 - HASH_BITS);
}
