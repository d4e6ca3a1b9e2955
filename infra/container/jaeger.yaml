# Jaeger's own default keeps 100,000 traces in memory, with no regard for the container's limit.
receivers:
  otlp:
    protocols:
      http: { endpoint: "0.0.0.0:4318" }
exporters:
  jaeger_storage_exporter: { trace_storage: memory }
extensions:
  jaeger_storage:
    backends:
      memory:
        memory: { max_traces: 5000 }
  jaeger_query:
    storage: { traces: memory }
    http: { endpoint: "0.0.0.0:16686" }
    grpc: { endpoint: "127.0.0.1:16685" }
service:
  extensions: [jaeger_storage, jaeger_query]
  pipelines:
    traces: { receivers: [otlp], exporters: [jaeger_storage_exporter] }
  telemetry:
    metrics: { level: none }
    logs: { level: warn }
