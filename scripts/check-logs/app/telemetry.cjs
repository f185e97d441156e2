// Starts the OpenTelemetry SDK, with its logs going to the index at LOG_INDEX_URL.
const { HttpInstrumentation } = require('@opentelemetry/instrumentation-http');
const { BatchLogRecordProcessor } = require('@opentelemetry/sdk-logs');
const { NodeSDK } = require('@opentelemetry/sdk-node');
const { NoopSpanProcessor } = require('@opentelemetry/sdk-trace');

function documentOf({ hrTime: [seconds, nanoseconds], body, severityText, severityNumber, spanContext, attributes }) {
  return {
    '@timestamp': new Date(seconds * 1000 + nanoseconds / 1e6).toISOString(),
    body,
    severity: { text: severityText, number: severityNumber },
    traceId: spanContext?.traceId,
    spanId: spanContext?.spanId,
    attributes,
  };
}

/** Stands in for a collector. It asks for no refresh, so entries become searchable late, as they do in use. */
const exporter = {
  export(records, done) {
    const body = records.map((record) => `{"index":{}}\n${JSON.stringify(documentOf(record))}\n`).join('');
    const headers = { 'content-type': 'application/x-ndjson' };
    fetch(`${process.env.LOG_INDEX_URL}/_bulk`, { method: 'POST', headers, body }).then(
      (response) => done({ code: response.ok ? 0 : 1 }),
      (error) => done({ code: 1, error }),
    );
  },
  forceFlush: async () => {},
  shutdown: async () => {},
};

// Every signal is named, so that none falls back to a default exporter.
new NodeSDK({
  serviceName: 'shop',
  autoDetectResources: false,
  instrumentations: [new HttpInstrumentation()],
  logRecordProcessors: [new BatchLogRecordProcessor({ exporter })],
  spanProcessors: [new NoopSpanProcessor()],
  metricReaders: [],
}).start();
