/** Sequences that are cards, phone numbers and addresses. Dates and prices are too short or too plain to fit. */
const PERSONAL: [RegExp, string][] = [
  [/[\p{L}\p{N}._%+-]{1,64}(?:@|%40)[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})+/gu, '[email]'],
  [/(?<![\d.,])\d(?:[ -]?\d){12,18}(?!\d)/g, '[card number]'],
  [
    /(?<![\w.,-])(?!\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?:\+\d(?:[ ().-]{0,2}\d){6,14}|\(?\d(?:[ ()/-]{0,2}\d){8,13}|\d{3}\.\d{3}\.\d{4}|\d{3}-\d{4})(?![\d.,]?\d)/g,
    '[phone]',
  ],
];

export function maskPersonalData(text: string): string {
  return PERSONAL.reduce((masked, [pattern, label]) => masked.replace(pattern, label), text);
}
