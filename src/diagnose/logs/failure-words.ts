/** In a path or an empty field, as in `GET /error` and `errors=0`, the word is no sign of a failure. */
const IRRELEVANT = /(?<!\S)\/\S*|(?<![\w.])[\w.]+"?[=:] ?(?:0|null|nil|<nil>|None|false|""|-)(?![^\s,}])/g;
const FAILURE =
  /error|exception|fail|panic|fatal|crash|unhandled|uncaught|\b(?:err|threw|thrown|cannot|can't|could(?: not|n't)|unable)\b/i;
const STATUS_5XX =
  /(?:\b(?:GET|HEAD|POST|PUT|PATCH|DELETE) \S{1,500}(?: HTTP\/[\d.]+"?)? |status\w{0,5}"?[=:] ?)5\d\d\b(?! ms|\.\d)/;

export function mentionsFailure(line: string): boolean {
  return FAILURE.test(line.replace(IRRELEVANT, '')) || STATUS_5XX.test(line);
}
