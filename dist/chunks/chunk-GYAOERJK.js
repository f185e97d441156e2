import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/model/provider.ts
var ServiceError = class extends Error {
  status;
  headers;
  constructor(status, message, headers = new Headers()) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
};
var NoVisionError = class extends Error {
};
function mediaTypeOf(image) {
  return image[0] === 255 ? "image/jpeg" : "image/png";
}

export {
  ServiceError,
  NoVisionError,
  mediaTypeOf
};
