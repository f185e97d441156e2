// Finds the numbers and amounts of money in a text. Pure, and copied into exported tests.

export interface Amount {
  start: number;
  end: number;
  /** The same for every spelling of one value, such as 5 and 5.00. A date or a version keeps its own spelling. */
  value: string;
  /** An ISO code, or a sign that has none. */
  currency?: string;
}

const CODE_OF_SIGN: Record<string, string> = { $: 'USD', US$: 'USD', '€': 'EUR', '£': 'GBP', '¥': 'JPY', '₹': 'INR' };
const CURRENCY = String.raw`US\$|\p{Sc}|(?<![A-Za-z])(?:USD|EUR|GBP|JPY|INR|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|CNY|BRL|MXN|ZAR)(?![A-Za-z])`;
const DIGITS = String.raw`\d{1,3}(?:[ '’]\d{3}(?!\d))+(?:[.,]\d+)?|\d+(?:[.,:/-]\d+)*`;
/** A dash after a word or a number joins the two, as in "A-7" and "$5–$10". With a space, it needs a currency after it. */
const MINUS = String.raw`(?<![\p{L}\p{N}])[-−－]|(?<![\p{L}\p{N}] ?)–|(?<=\p{L})[-−–](?=\p{Sc})|(?<=^|[:(] ?)[-–] (?=\p{Sc})|(?<!\p{N} ?)− (?=\p{Sc})`;
const AMOUNT = new RegExp(
  String.raw`(${MINUS})?(?:(${CURRENCY}) ?([-−–])?)?(${DIGITS})(?: ?(${CURRENCY})(?!\d))?`,
  'gu',
);

export function amountsIn(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].map((match) => {
    const [all, minus, before, innerMinus, digits = '', after] = match;
    // In "$5 USD" both say the same, and in "$5 CAD" the code is the more exact.
    const currency = after ?? before;
    return {
      start: match.index,
      end: match.index + all.length,
      value: (minus || innerMinus ? '-' : '') + valueOfDigits(digits),
      currency: currency && (CODE_OF_SIGN[currency] ?? currency),
    };
  });
}

export function isAmount(text: string): boolean {
  const [amount] = amountsIn(text);
  return amount !== undefined && amount.end - amount.start >= text.length - 1;
}

function valueOfDigits(written: string): string {
  const digits = written.replace(/[ '’]/g, '');
  const [, whole, fraction = ''] =
    /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/.exec(digits) ??
    /^([1-9]\d{0,2}(?:\.\d{3})+),(\d+)$/.exec(digits) ??
    // "1.000" is one in England and a thousand in Germany, so it equals neither. "007" is an id.
    /^(?![1-9]\d{0,2}\.\d{3}$)(0|[1-9]\d*)(?:[.,](\d+))?$/.exec(digits) ??
    [];
  if (whole === undefined) return digits;
  return [whole.replace(/\D/g, ''), fraction.replace(/0+$/, '')].filter(Boolean).join('.');
}
