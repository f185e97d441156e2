// How each browser words a request that failed: Chromium first, then Firefox, then WebKit.

export const CANCELLED = /ERR_ABORTED|NS_BINDING_ABORTED|\bcancell?ed\b/;
/** By the origin guard. */
export const BLOCKED = /ERR_BLOCKED_BY_CLIENT|NS_ERROR_ABORT\b/;
export const OFFLINE = /ERR_INTERNET_DISCONNECTED|NS_ERROR_OFFLINE/;
/** An error status with no body makes the browser show a page of its own, but the server did answer. */
export const EMPTY_ERROR_PAGE = /ERR_HTTP_RESPONSE_CODE_FAILURE|NS_ERROR_NET_(EMPTY|ERROR)_RESPONSE/;
export const ERROR_CODE = /net::\w+|\bNS_(ERROR|BINDING)_\w+/;
/** The address of the page that the browser shows instead. */
export const ERROR_PAGE = /^(chrome-error:|about:(net|cert)error)/;
