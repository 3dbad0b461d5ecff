version: "2"

run:
  timeout: 20m
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - nolintlint
    - rowserrcheck
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - (*gauvendi/integration/harness.Client).Refused
    depguard:
      rules:
        domain:
          files:
            - "**/core-mcp/internal/rules/**"
            - "!$test"
          deny:
            - { pkg: database/sql, desc: the hotel's rules know no SQL }
            - { pkg: net/http, desc: the hotel's rules know no HTTP }
            - { pkg: github.com/modelcontextprotocol, desc: the hotel's rules know no MCP }
            - { pkg: gauvendi/core-mcp/internal/store/sqlstore, desc: declare a small interface instead }
            - { pkg: gauvendi/core-mcp/internal/tools, desc: the hotel's rules know no MCP }
        adapter:
          files:
            - "**/openai-client/**"
          deny:
            - { pkg: gauvendi/core-mcp, desc: the adapter reaches the core over stdio only }
            - { pkg: database/sql, desc: the adapter keeps nothing }
            - { pkg: github.com/lib/pq, desc: the adapter keeps nothing }
            - { pkg: modernc.org/sqlite, desc: the adapter keeps nothing }
    staticcheck:
      # Errors are shown to guests and hoteliers as whole sentences (ST1005).
      checks: ["all", "-ST1000", "-ST1003", "-ST1005", "-ST1020", "-ST1021", "-ST1022", "-QF1008"]
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
