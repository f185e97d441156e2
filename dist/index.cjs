"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// src/index.ts
var index_exports = {};
__export(index_exports, {
  heal: () => heal,
  smartClick: () => smartClick,
  smartFill: () => smartFill
});
module.exports = __toCommonJS(index_exports);
async function smartClick(page, selector, options = {}) {
  const stack = callerOf(smartClick);
  await (await library()).click({ page, selector, stack }, options);
}
async function smartFill(page, selector, value, options = {}) {
  const stack = callerOf(smartFill);
  await (await library()).fill({ page, selector, stack }, value, options);
}
async function heal(page, selector, options = {}) {
  const stack = callerOf(heal);
  return await (await library()).locate({ page, selector, stack }, options);
}
var loaded;
function library() {
  loaded ??= import("./library.js").then(({ Library }) => new Library(process.env));
  return loaded;
}
function callerOf(entry) {
  const trace = new Error();
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 1;
  Error.captureStackTrace(trace, entry);
  Error.stackTraceLimit = limit;
  return trace.stack ?? "";
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  heal,
  smartClick,
  smartFill
});
