import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/personal-data.ts
var PERSONAL = [
  [/[\p{L}\p{N}._%+-]{1,64}(?:@|%40)[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63})+/gu, "email"],
  [/(?<![\d.,])\d(?:[ -]?\d){12,18}(?!\d)/g, "card number"],
  [
    /(?<![\w.,-])(?!\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})(?:\+\d(?:[ ().-]{0,2}\d){6,14}|\(?\d(?:[ ()/-]{0,2}\d){8,13}|\d{3}\.\d{3}\.\d{4}|\d{3}-\d{4})(?![\d.,]?\d)/g,
    "phone"
  ]
];
function personalDataMask(onMask) {
  const numbers = /* @__PURE__ */ new Map();
  const numbered = (label, value) => {
    const key = label === "email" ? value.toLowerCase().replace("%40", "@") : value.replace(/\D/g, "");
    if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
    const masked = `[${label} ${numbers.get(key)}]`;
    onMask?.(masked, value);
    return masked;
  };
  return (text) => PERSONAL.reduce((masked, [pattern, label]) => masked.replace(pattern, (value) => numbered(label, value)), text);
}

export {
  personalDataMask
};
