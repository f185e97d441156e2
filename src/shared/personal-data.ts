/** Email addresses, card numbers and phone numbers. The patterns leave out dates and prices. */
const PERSONAL: [RegExp, string][] = [
  [/[\p{L}\p{N}._%+-]{1,64}(?:@|%40)[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})+/gu, 'email'],
  [/(?<![\d.,])\d(?:[ -]?\d){12,18}(?!\d)/g, 'card number'],
  [
    /(?<![\w.,-])(?!\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?:\+\d(?:[ ().-]{0,2}\d){6,14}|\(?\d(?:[ ()/-]{0,2}\d){8,13}|\d{3}\.\d{3}\.\d{4}|\d{3}-\d{4})(?![\d.,]?\d)/g,
    'phone',
  ],
];

/** Masks personal data. Each value gets a number of its own, so that a model can still tell two of them apart. */
export function personalDataMask(onMask?: (masked: string, value: string) => void): (text: string) => string {
  const numbers = new Map<string, number>();
  const numbered = (label: string, value: string): string => {
    const key = label === 'email' ? value.toLowerCase().replace('%40', '@') : value.replace(/\D/g, '');
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    const masked = `[${label} ${numbers.get(key)}]`;
    onMask?.(masked, value);
    return masked;
  };
  return (text) =>
    PERSONAL.reduce((masked, [pattern, label]) => masked.replace(pattern, (value) => numbered(label, value)), text);
}
