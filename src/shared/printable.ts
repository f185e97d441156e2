/**
 * Makes text from a page safe to print. Control characters could redraw the terminal, and a CI runner obeys
 * `::command::` at the start of a line and `##[command]` anywhere in it.
 */
export function printable(text: string): string {
  return text
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/:(?=:[\w-]+(?: [^\n]*)?::)|(?<=^\s*):(?=:)/gm, ': ')
    .replace(/##(?=\w*\[)/g, '## ');
}
