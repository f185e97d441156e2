export function isAddress(text: string): boolean {
  return /^(https?:\/\/|\.{0,2}\/|[?#]|\$\{|www\.|localhost\b)|^[\w./-]+\.(html?|php|aspx?|com|org|net|io|dev|app)([/?#]|$)/i.test(
    text,
  );
}
