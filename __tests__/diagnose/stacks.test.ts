import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serverErrorIn } from '../../src/diagnose/stacks/server-error.ts';

const NODE_CAUSE = `checkout failed GeoLookupError: no region
    at checkout (file:///app/src/geo.mjs:4:74)
    at async Promise.all (index 0)
    at async file:///app/src/geo.mjs:5:1 {
  [cause]: Error: connect refused
      at exports.connect (/app/node_modules/pool/index.js:1:42)
      at lookUp (file:///app/src/geo.mjs:3:41)
      at async checkout (file:///app/src/geo.mjs:4:35)
      at async Promise.all (index 0)
      at async file:///app/src/geo.mjs:5:1 {
    code: 'ECONNREFUSED'
  }
}`;
const NODE_ASSERTION = `AssertionError [ERR_ASSERTION]: Expected values to be strictly equal:

1 !== 2

    at file:///app/src/geo.mjs:7:37`;
const NODE_AGGREGATE = `AggregateError: all failed
    at file:///app/src/geo.mjs:8:15 {
  [errors]: [
    RangeError: first
        at file:///app/src/geo.mjs:8:35,
    TypeError: second
        at file:///app/src/geo.mjs:8:60
  ]
}`;
const PYTHON_CHAIN = `2026-03-02 04:28:05,977 ERROR [root] checkout failed
Traceback (most recent call last):
  File "/app/shop/geo.py", line 7, in checkout
    return region("{")
           ^^^^^^^^^^^
  File "/app/shop/geo.py", line 4, in region
    return json.loads(text)["region"]
           ^^^^^^^^^^^^^^^^
  File "/usr/local/lib/python3.11/json/decoder.py", line 353, in raw_decode
    obj, end = self.scan_once(s, idx)
               ^^^^^^^^^^^^^^^^^^^^^^
json.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "/app/shop/geo.py", line 9, in checkout
    raise RuntimeError("no region") from error
RuntimeError: no region`;
const PYTHON_GROUP = `2026-03-02 04:28:06,006 ERROR [root] group
  + Exception Group Traceback (most recent call last):
  |   File "/app/shop/geo.py", line 17, in <module>
  |     raise ExceptionGroup("tasks failed", errors)
  | ExceptionGroup: tasks failed (1 sub-exception)
  +-+---------------- 1 ----------------
    | Traceback (most recent call last):
    |   File "/app/shop/geo.py", line 13, in rate
    |     return {"FR": 1}[code]
    |            ~~~~~~~~~^^^^^^
    | KeyError: 'DE'
    +------------------------------------`;
const JAVA_CHAIN = `Exception in thread "main" java.lang.IllegalStateException: no region
\tat com.acme.geo.Lookup.checkout(Lookup.java:6)
\tat com.acme.geo.Lookup.main(Lookup.java:8)
\tSuppressed: java.lang.RuntimeException: close failed
\t\t... 2 more
\tCaused by: java.io.IOException: pipe
\t\t... 2 more
Caused by: java.lang.NumberFormatException: For input string: "DE"
\tat java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)
\tat java.base/java.lang.Integer.parseInt(Integer.java:668)
\tat com.acme.geo.Lookup.zone(Lookup.java:3)
\tat com.acme.geo.Lookup.lambda$checkout$0(Lookup.java:5)
\t... 1 more`;
const GO_SERVING = `2026/03/02 04:29:00 http: panic serving 127.0.0.1:50412: assignment to entry in nil map
goroutine 7 [running]:
net/http.(*conn).serve.func1()
\t/usr/local/go/src/net/http/server.go:1943 +0xd3
panic({0x6f1a40?, 0x7c9e30?})
\t/usr/local/go/src/runtime/panic.go:783 +0x132
main.(*Table).Add(...)
\t/app/main.go:4
main.main.func1({0x7cd1a8?, 0xc0000e4000?}, 0x0?)
\t/app/main.go:6 +0x28
created by net/http.(*Server).Serve in goroutine 6
\t/usr/local/go/src/net/http/server.go:3493 +0x485`;
const GO_RECOVERED = `2026/03/02 04:29:00 ERROR recovered: assignment to entry in nil map
goroutine 1 [running]:
runtime/debug.Stack()
\t/usr/local/go/src/runtime/debug/stack.go:26 +0x5e
main.main.func2.1()
\t/app/main.go:8 +0x2a
panic({0x6f1a40?, 0x7c9e30?})
\t/usr/local/go/src/runtime/panic.go:783 +0x132
main.(*Table).Add(...)
\t/app/main.go:4`;

function summary(text: string, level?: string): unknown[] | undefined {
  const error = serverErrorIn([{ level, text }]);
  const frame = error?.frame && `${error.frame.file}:${error.frame.line} ${error.frame.function ?? ''}`.trim();
  return error && [error.type, error.message, frame];
}

describe('stacks', () => {
  test.each([
    ['Node: a cause', NODE_CAUSE, 'Error', 'connect refused', '/app/src/geo.mjs:3 lookUp'],
    [
      'Node: a message of several lines',
      NODE_ASSERTION,
      'AssertionError',
      'Expected values to be strictly equal:\n\n1 !== 2',
      '/app/src/geo.mjs:7',
    ],
    ['Node: an aggregate', NODE_AGGREGATE, 'RangeError', 'first', '/app/src/geo.mjs:8'],
    [
      'Node: any class name',
      'oops\nNotFound: no cart\n    at f (/app/a.js:2:1)',
      'NotFound',
      'no cart',
      '/app/a.js:2 f',
    ],
    [
      'Node: colours, a prefix and CRLF',
      '10:00:00 \x1b[31mERROR\x1b[39m failed: TypeError: no\r\n\x1b[90m    at f (/app/a.js:2:1)\x1b[39m\r\n',
      'TypeError',
      'no',
      '/app/a.js:2 f',
    ],
    ['Node: no own frame', 'Error: no\n    at f (node:net:2:1)', 'Error', 'no', undefined],
    [
      'Python: a chain',
      PYTHON_CHAIN,
      'json.decoder.JSONDecodeError',
      'Expecting property name enclosed in double quotes: line 1 column 2 (char 1)',
      '/app/shop/geo.py:4 region',
    ],
    ['Python: a group', PYTHON_GROUP, 'KeyError', "'DE'", '/app/shop/geo.py:13 rate'],
    [
      'Python: a root cause wholly in a library',
      PYTHON_CHAIN.replace(/\/app\/shop(?=\/geo.py", line [47])/g, '/app/venv/site-packages').replace(/: Exp.*/, ''),
      'json.decoder.JSONDecodeError',
      '',
      '/app/shop/geo.py:9 checkout',
    ],
    [
      'Python: cut short',
      PYTHON_CHAIN.split('\n').slice(0, 4).join('\n'),
      undefined,
      'checkout failed',
      '/app/shop/geo.py:7 checkout',
    ],
    [
      'Java: a cause',
      JAVA_CHAIN,
      'java.lang.NumberFormatException',
      'For input string: "DE"',
      'com/acme/geo/Lookup.java:3 Lookup.zone',
    ],
    [
      'Java: a suppressed cause',
      JAVA_CHAIN.split('\nCaused by')[0],
      'java.lang.IllegalStateException',
      'no region',
      'com/acme/geo/Lookup.java:6 Lookup.checkout',
    ],
    [
      'Java: frameworks, proxies and class loaders',
      `java.lang.NullPointerException
\tat org.springframework.util.Assert.notNull(Assert.java:9) ~[spring-core-6.1.jar:6.1]
\tat com.acme.Cart$$SpringCGLIB$$0.total(<generated>) ~[classes/:na]
\tat app//com.acme.Cart$Line.total(Cart.kt:31) ~[classes/:na]`,
      'java.lang.NullPointerException',
      '',
      'com/acme/Cart.kt:31 Cart$Line.total',
    ],
    ['Go: net/http', GO_SERVING, 'panic', 'assignment to entry in nil map', '/app/main.go:4 main.(*Table).Add'],
    [
      'Go: debug.Stack after recovering',
      GO_RECOVERED,
      'panic',
      'recovered: assignment to entry in nil map',
      '/app/main.go:4 main.(*Table).Add',
    ],
    [
      'Go: a crash',
      'panic: no region\n\ngoroutine 1 [running]:\nmain.main()\n\t/app/main.go:10 +0x65\nexit status 2',
      'panic',
      'no region',
      '/app/main.go:10 main.main',
    ],
    [
      'Go: zap',
      `2026-03-02T10:00:00.000Z\tERROR\tgeo/geo.go:12\tlookup failed
github.com/acme/kit.Fail\n\t/go/pkg/mod/github.com/acme/kit@v1.2.3/fail.go:5
go.acme.dev/shop/geo.(*Table).Find\n\t/app/geo/geo.go:12`,
      undefined,
      'lookup failed',
      '/app/geo/geo.go:12 go.acme.dev/shop/geo.(*Table).Find',
    ],
  ])('%s', (_, text, ...expected) => {
    expect(summary(text)).toEqual(expected);
  });

  test.each([
    ['async Cart.total [as sum] (file:///app/my%20shop/a.js?v=1:2:1)', '/app/my shop/a.js:2 Cart.total [as sum]'],
    ['Page (webpack-internal:///(rsc)/./app/(shop)/page.tsx:2:1)', 'app/(shop)/page.tsx:2 Page'],
    ['f (webpack://shop/./src/a.ts:2:1)', 'src/a.ts:2 f'],
    ['f (C:\\Program Files (x86)\\shop\\a.js:2:1)', 'C:\\Program Files (x86)\\shop\\a.js:2 f'],
    ['file:///C:/shop/a.js:2:1', 'C:/shop/a.js:2'],
    ['f (C:\\shop\\node_modules\\pg\\a.js:2:1)', undefined],
    ['eval (eval at f (/app/a.js:1:1), <anonymous>:2:1)', undefined],
  ])('the V8 frame %s', (frame, expected) => {
    expect(summary(`Error: no\n    at ${frame}`)?.[2]).toBe(expected);
  });

  test('reads what this Node prints, and gives the entry and the line of the frame', () => {
    const text = inspect(new Error('outer', { cause: new RangeError('inner') }));
    const error = serverErrorIn([{ text }]);
    expect(error).toMatchObject({ type: 'RangeError', message: 'inner', text });
    expect(error?.frameLine).toContain(`stacks.test.ts:${error?.frame?.line}:`);
    expect(text.split('\n')).toContain(error?.frameLine);
  });
});

describe('lines with no stack', () => {
  test.each([
    ['2026-03-02T10:00:00Z ERROR [shop.geo] trace_id=4bf92f35 no region', undefined, 'no region'],
    ['2026-03-02 10:00:00,123 - shop.geo - ERROR - no region', undefined, 'no region'],
    ['2026-03-02 10:00:00.123 ERROR 41 --- [exec-1] c.a.Lookup : no region', undefined, 'no region'],
    ['ERROR:shop.geo:no region', undefined, 'no region'],
    ['[error] no region', undefined, 'no region'],
    [
      'time=2026-03-02T10:00:00Z level=ERROR msg="lookup failed" err="no region"',
      undefined,
      'lookup failed: no region',
    ],
    ['10:00:00 ERROR Internal Server Error: /checkout', undefined, 'Internal Server Error: /checkout'],
    ['10:00:00 WARN lookup failed: GeoLookupError: no region', 'GeoLookupError', 'no region'],
    ['TypeError: no region', 'TypeError', 'no region'],
  ])('%s', (text, type, message) => {
    expect(summary(text)).toEqual([type, message, undefined]);
  });

  test.each([
    ['done errors=0', undefined],
    ['GET /error-page 200', undefined],
    ['error budget is fine', undefined],
    ['2026-03-02T10:00:00Z INFO last ERROR was TypeError: no', undefined],
    ['2026-03-02T10:00:00Z GET /error 200 status=ERROR', undefined],
    ['retried after TypeError: no', 'info'],
    ['slow query', 'warn'],
    ['Trace: here\n    at file:///app/src/geo.mjs:9:9', undefined],
    ['(node:1) [DEP0005] DeprecationWarning: Buffer() is deprecated\n    at f (/app/a.js:1:1)', undefined],
    [NODE_CAUSE, 'debug'],
    ['', 'error'],
  ])('%j at level %s is no error', (text, level) => {
    expect(summary(text, level)).toBeUndefined();
  });
});

describe('among entries', () => {
  const failed = { level: 'error', text: '500 for POST /checkout' };

  test('a stack at warn level wins over an error line', () => {
    expect(serverErrorIn([failed, { level: 'warn', text: NODE_CAUSE }])?.text).toBe(NODE_CAUSE);
  });

  test('the earliest of equals wins', () => {
    expect(serverErrorIn([{ text: JAVA_CHAIN }, { text: PYTHON_CHAIN }])?.text).toBe(JAVA_CHAIN);
    expect(serverErrorIn([failed, { level: 'fatal', text: 'later' }])?.message).toBe(failed.text);
  });

  test('whatever lines are mixed, a frame comes from a line that shows it', () => {
    const lines = [NODE_CAUSE, PYTHON_CHAIN, PYTHON_GROUP, JAVA_CHAIN, GO_SERVING].flatMap((text) => text.split('\n'));
    const property = fc.property(fc.array(fc.constantFrom(...lines), { minLength: 3 }), (mixed) => {
      const error = serverErrorIn([{ level: 'error', text: mixed.join('\n') }]);
      fc.pre(error?.frame !== undefined);
      expect(mixed).toContain(error?.frameLine);
      expect(error?.frameLine).toContain(error?.frame?.file.split('/').at(-1));
      expect(error?.frameLine).toContain(`${error?.frame?.line}`);
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });
});
