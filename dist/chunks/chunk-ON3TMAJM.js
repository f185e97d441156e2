import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/suite/ids.ts
import { createHash } from "node:crypto";
var LONGEST = 60;
function idFrom(text) {
  const slug = (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");
  if (slug && slug.length <= LONGEST) return slug;
  const digest = createHash("sha256").update(slug || text).digest("hex").slice(0, 8);
  return [
    [...slug].slice(0, LONGEST - 9).join("").replace(/-$/, ""),
    digest
  ].filter(Boolean).join("-");
}
function idMaker(written) {
  const taken = new Set(written);
  return (text) => {
    const base = idFrom(text);
    let id = base;
    for (let number = 2; taken.has(id); number++) id = `${base}-${number}`;
    taken.add(id);
    return id;
  };
}

export {
  idFrom,
  idMaker
};
