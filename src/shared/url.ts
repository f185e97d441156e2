export function isHttpUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** "www.example.com" is a host, not a path. */
export function withScheme(address: string): string {
  const isHost = /^(www\.|localhost\b|[\w.-]+\.(com|org|net|io|dev|app)([/?#]|$))/i.test(address);
  return isHost ? `${address.startsWith('localhost') ? 'http' : 'https'}://${address}` : address;
}
