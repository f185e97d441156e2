// Regular expressions for names and texts.

/** The text as a pattern. Quotes and '>' would end Playwright's selector, so they are written as \x escapes. */
export function escapeText(text: string): string {
  if (!text.trim()) throw new Error('The text to look for is empty');
  return text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[\x27‘’]/g, '[\\x27‘’]')
    .replace(/[\x22“”„]/g, '[\\x22“”„]')
    .replace(/…|(\\\.){3}/g, '(?:…|\\.{3})')
    .replace(/[\x60>/]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`)
    .replace(/\s+/g, '\\s+');
}

/** The whole name in any case: 'Save' fits "save *" and "Save (3)", but not "Save draft". */
export function wholeName(name: string | RegExp): RegExp {
  if (name instanceof RegExp) return name;
  const words = escapeText(name).replace(/(?<=\p{L})(-|\\s\+)(?=\p{L})/gu, '[\\s-]*');
  const trim = '[\\s*:…←→‹›«»\\p{So}\\p{Co}\\uFE0F]*';
  return new RegExp(`^\\+?${trim}${words}(\\s*\\(\\d+\\))?${trim}$`, 'iu');
}

export function includesWords(words: string): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}])${escapeText(words)}(?![\\p{L}\\p{N}])`, 'iu');
}

export function containing(text: string): RegExp {
  return new RegExp(escapeText(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')), 'i');
}

export const NOT_A_CONFIRMATION = /^(?!.*\b(confirm|repeat|re-?type|re-?enter|again))/i;

/** A name that includes the words. "The password field" must not match "Confirm password", though. */
export function looseName(words: string): RegExp {
  return NOT_A_CONFIRMATION.test(words)
    ? new RegExp(`${NOT_A_CONFIRMATION.source}.*${includesWords(words).source}`, 'iu')
    : includesWords(words);
}
