import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  digest
} from "./chunk-KCPBCAAE.js";
import {
  require_lib
} from "./chunk-PUNUI4JV.js";
import {
  __toESM
} from "./chunk-5XWL5JNG.js";

// src/features/library/source.ts
var import_parser = __toESM(require_lib(), 1);
function literalsIn(source, file) {
  const { program } = (0, import_parser.parse)(source, {
    sourceType: "unambiguous",
    errorRecovery: true,
    attachComment: false,
    // In a .ts file, `<T>value` is a cast.
    plugins: ["typescript", "decorators", .../\.[cm]?ts$/.test(file) ? [] : ["jsx"]]
  });
  const literals = [];
  const visit = (node, around) => {
    const argument = node.type === "CallExpression" ? node.arguments[1] : void 0;
    const value = textOf(argument);
    if (node.type === "CallExpression" && argument && value !== void 0) {
      const callee = source.slice(node.callee.start ?? 0, node.callee.end ?? 0).replace(/\s/g, "");
      const place = { start: argument.start ?? 0, end: argument.end ?? 0, line: argument.loc?.start.line ?? 0 };
      literals.push({ ...place, value, call: node, digest: digest(around, callee, value) });
    }
    const label = labelOf(node);
    for (const child of Object.values(node).flat())
      if (typeof child?.type === "string") visit(child, label === void 0 ? around : [...around, label]);
  };
  visit(program, []);
  return literals;
}
function anchorAt(literals, { line, column }, selector) {
  const onLine = literals.filter(({ value, call: { callee } }) => value === selector && callee.loc?.end.line === line);
  const literal = onLine.find(({ call }) => column - 1 <= (call.callee.loc?.end.column ?? 0));
  const start = literal?.call.loc?.start;
  const isSharedLine = start?.line === line && column - 1 < start.column - "await ".length;
  if (!literal || isSharedLine) return void 0;
  const alike = literals.filter((other) => other.digest === literal.digest);
  return { digest: literal.digest, index: alike.indexOf(literal), of: alike.length };
}
function stringLiteral(value, quote) {
  const escaped = value.replace(quote === "`" ? /[\\`]|\$(?=\{)/g : new RegExp(`[\\\\${quote}]`, "g"), "\\$&").replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  return quote + escaped + quote;
}
function textOf(node) {
  if (node?.type === "StringLiteral") return node.value;
  const isPlain = node?.type === "TemplateLiteral" && node.expressions.length === 0;
  return isPlain ? node.quasis[0]?.value.cooked ?? void 0 : void 0;
}
function labelOf(node) {
  if (node.type === "CallExpression") return textOf(node.arguments[0]);
  const name = "key" in node ? node.key : "id" in node ? node.id : void 0;
  return name?.type === "Identifier" ? name.name : void 0;
}

export {
  literalsIn,
  anchorAt,
  stringLiteral
};
