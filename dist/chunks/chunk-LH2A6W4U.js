import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/shared/secret-names.ts
var PASSWORD_WORDS = "password|secret";
var TOKEN_WORDS = "token";
var COMMON_WORDS = `${PASSWORD_WORDS}|${TOKEN_WORDS}|key`;
var VARIABLE = new RegExp(`${COMMON_WORDS}|credential|pass(?:wd|phrase|_|$)`, "i");
var HEADER = new RegExp(`${COMMON_WORDS}|auth|session|cookie|bypass`, "i");
var SERVICE_PARAMETER = new RegExp(`${COMMON_WORDS}|auth|credential|pass|sig|^code$`, "i");
var LINK_PARAMETER = new RegExp(`(?:${COMMON_WORDS}|auth|session|code|sig\\w*)=`, "i");
var KEY_KINDS = "api|access|secret|private|signing|encryption|license|account|auth|session|master|subscription";
var PASSWORD_FIELD = new RegExp(
  `(?:${PASSWORD_WORDS}|pass_?(?:word|wd|phrase|code)|(?:^|_)(?:pass|pwd|pin|otp|cvv|cvc))s?(?:_?(?:confirm|confirmation|hash|digest|value|\\d))?$`
);
var TOKEN_FIELD = new RegExp(
  `(?:${TOKEN_WORDS}|credentials?|signature|(?:${KEY_KINDS})_?keys?(?:_base)?|sess(?:ion)?(?:_?id)?|(?:^|_)(?:auth|sid|sig|jwt|csrf|xsrf))$`
);
var HEADER_FIELD = /(?:authorization|cookies?)$/;
function isSecretVariable(name) {
  return VARIABLE.test(name);
}
function isSecretHeader(name) {
  return HEADER.test(name);
}
function isSecretParameter(name) {
  return SERVICE_PARAMETER.test(name);
}
function secretKindOfLogField(name) {
  if (PASSWORD_FIELD.test(name)) return "password";
  if (HEADER_FIELD.test(name)) return "header";
  return TOKEN_FIELD.test(name) ? "token" : void 0;
}

export {
  isSecretVariable,
  isSecretHeader,
  isSecretParameter,
  secretKindOfLogField
};
