# All that the adapter is told about @modelcontextprotocol/server-everything.
name: everything
children:
  everything:
    command: ../../node_modules/@modelcontextprotocol/server-everything/dist/index.js
    args: [stdio]
    env: [GREETING]
    required: true
    hangAfter: 1m
tools:
  echo:
  get-env:
    result: {}
  get-tiny-image:
  get-structured-content:
    limits: [forecasts]
    result:
      toMeta: [humidity]
      summary: "{{.conditions}}, {{.temperature}} degrees."
  trigger-long-running-operation:
    timeout: 1m
limits:
  forecasts: { perUser: 1, every: 1h }
