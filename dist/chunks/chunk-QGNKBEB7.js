import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/url.ts
function isHttpUrl(text) {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}
function withScheme(address) {
  const isHost = /^(www\.|localhost\b|[\w.-]+\.(com|org|net|io|dev|app)([/?#]|$))/i.test(address);
  return isHost ? `${address.startsWith("localhost") ? "http" : "https"}://${address}` : address;
}

export {
  isHttpUrl,
  withScheme
};
