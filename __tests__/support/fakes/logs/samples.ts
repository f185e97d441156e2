export const TRACE = '4bf92f3577b34da6a3ce929d0e0e4736';
export const OTHER = '0af7651916cd43dd8448eb211c80319c';

export const STACKS = {
  node: `2031-03-09T10:00:00.000Z ERROR trace_id=${TRACE} lookup failed
GeoLookupError: no region
for this country
    at lookUpRegion (/app/geo.js:31:22)
    at async pay (/app/shop.js:70:14) {
  code: 'GEO',
  [cause]: Error: timed out
      at connect (/app/db.js:4:9)
}`,
  'node, with the id last': `GeoLookupError: no region
    at lookUpRegion (/app/geo.js:31:22)
    at async pay (/app/shop.js:70:14) {
  traceId: '${TRACE}'
}`,
  python: `2031-03-09 10:00:00,123 ERROR [shop] [trace_id=${TRACE} span_id=00f067aa0ba902b7] lookup failed
Traceback (most recent call last):
  File "/app/geo.py", line 12, in region
    return REGIONS[country]
           ~~~~~~~^^^^^^^^^
KeyError: 'DE'
DETAIL: a second line

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/app/shop.py", line 40, in pay
    region(country)
geo.NoRegion: no region for DE`,
  java: `2031-03-09T10:00:00.123Z ERROR 7 --- [exec-1] [${TRACE}-00f067aa0ba902b7] c.a.Checkout : lookup failed

com.acme.GeoLookupException: no region
\tat com.acme.Geo.region(Geo.java:31) ~[classes/:na]
\tSuppressed: java.io.IOException: closed
\t\tat com.acme.Db.close(Db.java:9)
Caused by: java.sql.SQLException: no such row
Position: 15
\tat com.acme.Db.query(Db.java:4)
\t... 12 more`,
  go: `2031/03/09 10:00:00 trace_id=${TRACE} panic: runtime error: invalid memory address
[signal SIGSEGV: segmentation violation code=0x1 addr=0x0 pc=0x4a1b2c]

goroutine 34 [running]:
main.(*Geo).Region(0x0, {0x6b2f40, 0x2})
\t/app/geo.go:31 +0x1d
created by net/http.(*Server).Serve in goroutine 1
\t/usr/local/go/src/net/http/server.go:3285 +0x4b4

goroutine 1 [IO wait]:
main.main()
\t/app/main.go:12 +0x25`,
};

const NODE = 'GeoLookupError: no region\n    at lookUpRegion (/app/geo.js:31:22)';
const PYTHON = 'Traceback (most recent call last):\n  File "/app/geo.py", line 12, in region\nKeyError: DE';
const JAVA = 'com.acme.GeoLookupException: no region\n\tat com.acme.Geo.region(Geo.java:31)';
const GO = 'main.region\n\t/app/geo.go:31';
const error = { type: 'GeoLookupError', message: 'no region' };
const frames = [{ filename: '/app/geo.py', lineno: 12, name: 'region' }];

/** What was logged, and the text to be read from it. */
export const JSON_FORMATS = {
  pino: [{ level: 50, trace_id: TRACE, msg: 'failed', err: { ...error, stack: NODE } }, `failed\n${NODE}`],
  bunyan: [
    { name: 'shop', level: 50, req_id: TRACE, msg: 'failed', err: { name: 'GeoLookupError', message: 'no region' } },
    'failed\nGeoLookupError: no region',
  ],
  winston: [{ level: '\x1b[31merror\x1b[39m', traceId: TRACE, message: 'failed', stack: NODE }, `failed\n${NODE}`],
  structlog: [{ level: 'error', trace_id: TRACE, event: 'failed', exception: PYTHON }, `failed\n${PYTHON}`],
  'structlog with dict_tracebacks': [
    {
      level: 'error',
      trace_id: TRACE,
      event: 'failed',
      exception: [{ exc_type: 'KeyError', exc_value: 'DE', frames }],
    },
    `failed\n${PYTHON}`,
  ],
  'python-json-logger': [
    { levelname: 'ERROR', otelTraceID: TRACE, message: 'failed', exc_info: PYTHON },
    `failed\n${PYTHON}`,
  ],
  logstash: [
    { level: 'ERROR', level_value: 40000, traceId: TRACE, message: 'failed', stack_trace: JAVA },
    `failed\n${JAVA}`,
  ],
  ECS: [
    {
      'log.level': 'error',
      'trace.id': TRACE,
      message: 'failed',
      'error.message': 'no region',
      'error.stack_trace': JAVA,
    },
    `failed\n${JAVA}`,
  ],
  zap: [
    { level: 'error', trace_id: TRACE, msg: 'failed', error: 'no region', stacktrace: GO },
    `failed\nno region\n${GO}`,
  ],
  slog: [{ level: 'ERROR+2', trace_id: TRACE, msg: 'failed', err: 'no region' }, 'failed\nno region'],
  OpenTelemetry: [
    {
      SeverityNumber: 17,
      TraceId: TRACE,
      Body: 'failed',
      Attributes: {
        'exception.type': 'GeoLookupError',
        'exception.message': 'no region',
        'exception.stacktrace': NODE,
      },
    },
    `failed\n${NODE}`,
  ],
  'Datadog, with the id as a number': [
    `{"status":"error","dd":{"trace_id":11803532876627986230},"message":"failed","error":{"kind":"Geo","message":"no region"}}`,
    'failed\nGeo: no region',
  ],
  'a stack that was escaped twice': [
    { level: 'error', trace_id: TRACE, message: 'failed', stack: NODE.replace('\n', '\\n') },
    `failed\n${NODE}`,
  ],
  "a collector's record around the app's": [
    { level: 'info', log: JSON.stringify({ level: 50, trace_id: TRACE, msg: 'failed', stack: NODE }) },
    `failed\n${NODE}`,
  ],
  'indented JSON': [JSON.stringify({ level: 'error', trace_id: TRACE, msg: 'failed' }, null, 2), 'failed'],
  logfmt: [
    `time=2031-03-09T10:00:00Z level=ERROR msg="it \\"failed\\"" trace_id=${TRACE} user=ann stack=${JSON.stringify(GO)}`,
    `it "failed"\n${GO}`,
  ],
};
