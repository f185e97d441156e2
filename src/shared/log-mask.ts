import { maskCredentials } from './masks/credentials.ts';
import { maskPersonalData } from './masks/personal.ts';
import { maskSecretFields } from './masks/secret-fields.ts';
import { personalDataMask } from './personal-data.ts';

/** Masking one value can reveal another that was written right next to it, so the masks run until nothing changes. */
const MOST_PASSES = 4;

/** Masks secrets and personal data in a server's text by their names and shapes. The Redactor knows only given values. */
export function logMask(): (text: string) => string {
  const numbered = personalDataMask();
  return (text) => {
    let masked = text;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const before = masked;
      masked = maskPersonalData(maskSecretFields(maskCredentials(before)), numbered);
      if (masked === before) break;
    }
    return masked;
  };
}
