import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/browser/net-errors.ts
var CANCELLED = /ERR_ABORTED|NS_BINDING_ABORTED|\bcancell?ed\b/;
var BLOCKED = /ERR_BLOCKED_BY_CLIENT|NS_ERROR_ABORT\b/;
var OFFLINE = /ERR_INTERNET_DISCONNECTED|NS_ERROR_OFFLINE/;
var EMPTY_ERROR_PAGE = /ERR_HTTP_RESPONSE_CODE_FAILURE|NS_ERROR_NET_(EMPTY|ERROR)_RESPONSE/;
var ERROR_CODE = /net::\w+|\bNS_(ERROR|BINDING)_\w+/;
var ERROR_PAGE = /^(chrome-error:|about:(net|cert)error)/;

// src/browser/stop.ts
var Stop = class extends Error {
  status;
  miss;
  constructor(status, miss) {
    super(miss.observed);
    this.status = status;
    this.miss = miss;
  }
};
function broken(expected, observed, hint) {
  return new Stop("broken", { expected, observed, hint });
}
function stopFor(miss) {
  return new Stop(miss.notFiled ? "broken" : "failed", miss);
}

export {
  CANCELLED,
  BLOCKED,
  OFFLINE,
  EMPTY_ERROR_PAGE,
  ERROR_CODE,
  ERROR_PAGE,
  Stop,
  broken,
  stopFor
};
