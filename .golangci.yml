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
    - forbidigo
    - lll
    - nolintlint
    - rowserrcheck
    - unconvert
    - usestdlibvars
  settings:
    errcheck:
      exclude-functions:
        - (*gauvendi/integration/harness.Client).Refused
    depguard:
      # A group may import only those of our packages that it lists, and they obey rules at least as strict, so the lists hold for indirect imports too.
      # No entry of a list may begin with another: depguard tries only the nearest in alphabetical order.
      rules:
        rules:
          list-mode: lax
          files: ["**/core-mcp/internal/rules/**", "!$test"]
          allow:
            - gauvendi/core-mcp/internal/rules
            - golang.org/x/text
          deny:
            - &ours { pkg: gauvendi/, desc: see "Where things are" in docs/architecture.md }
            - &sql { pkg: database/sql, desc: only the store knows SQL }
            - &http { pkg: net/http, desc: this group knows no HTTP }
            - { pkg: github.com/, desc: a library can bring HTTP or SQL along }
            - { pkg: os, desc: the rules do no I/O }
        leaves:
          list-mode: lax
          files: ["**/core-mcp/internal/locale/**", "**/owner/plaintext/**", "**/chat/openinghours/**", "!$test"]
          allow:
            - gauvendi/core-mcp/internal/rules
          deny:
            - *ours
            - *sql
            - *http
            - &mcp { pkg: github.com/modelcontextprotocol, desc: only the tools know MCP }
        outside:
          list-mode: lax
          files: ["**/core-mcp/internal/outside/**", "!$test"]
          allow:
            - gauvendi/core-mcp/internal/rules
            - gauvendi/core-mcp/internal/locale
            - gauvendi/core-mcp/internal/outside
            - gauvendi/core-mcp/internal/owner/plaintext
            - gauvendi/shared/version
          deny:
            - *ours
            - *sql
            - *mcp
        chat:
          list-mode: lax
          files: ["**/core-mcp/internal/chat/**", "!$test"]
          allow:
            - gauvendi/core-mcp/internal/rules
            - gauvendi/core-mcp/internal/locale
            - gauvendi/core-mcp/internal/outside
            - gauvendi/core-mcp/internal/chat
            - gauvendi/shared/wire
          deny:
            - *ours
            - *sql
            - *mcp
        owner:
          list-mode: lax
          files: ["**/core-mcp/internal/owner/**", "!**/owner/replay/**", "!$test"]
          allow:
            - gauvendi/core-mcp/internal/rules
            - gauvendi/core-mcp/internal/locale
            - gauvendi/core-mcp/internal/outside
            - gauvendi/core-mcp/internal/owner
            - gauvendi/core-mcp/internal/chat/openinghours
          deny:
            - *ours
            - *sql
            - *mcp
        store:
          list-mode: lax
          files: ["**/core-mcp/internal/store/**", "**/owner/replay/**", "!$test"]
          allow:
            - gauvendi/core-mcp/internal/rules
            - gauvendi/core-mcp/internal/locale
            - gauvendi/core-mcp/internal/outside
            - gauvendi/core-mcp/internal/owner
            - gauvendi/core-mcp/internal/chat
            - gauvendi/core-mcp/internal/store
            - gauvendi/shared/version
            - gauvendi/shared/wire
          deny:
            - *ours
            - *http
            - *mcp
        tools:
          list-mode: lax
          files: ["**/core-mcp/internal/tools/**", "!$test"]
          allow:
            - gauvendi/core-mcp/internal/rules
            - gauvendi/core-mcp/internal/locale
            - gauvendi/core-mcp/internal/outside
            - gauvendi/core-mcp/internal/owner
            - gauvendi/core-mcp/internal/chat
            - gauvendi/core-mcp/internal/tools
            - gauvendi/docs
            - gauvendi/shared
          deny:
            - *ours
            - *sql
        replay:
          files: ["**/core-mcp/internal/owner/**", "**/core-mcp/internal/tools/**", "!$test"]
          deny:
            - { pkg: gauvendi/core-mcp/internal/owner/replay, desc: it opens a store of its own }
        app:
          files: ["**/core-mcp/internal/app/**"]
          deny:
            - { pkg: gauvendi/core-mcp/internal/cli, desc: "commands call the app, not the other way" }
        adapter:
          files:
            - "**/openai-client/**"
          deny:
            - { pkg: gauvendi/core-mcp, desc: the adapter reaches the core over stdio only }
            - { pkg: database/sql, desc: the adapter keeps nothing }
            - { pkg: github.com/lib/pq, desc: the adapter keeps nothing }
            - { pkg: modernc.org/sqlite, desc: the adapter keeps nothing }
    forbidigo:
      forbid:
        - { pattern: ^os\.(Getenv|LookupEnv)$, msg: the core reads its environment in app/config.go }
    lll:
      line-length: 160
    staticcheck:
      # Errors are shown to guests and hoteliers as whole sentences (ST1005).
      checks: ["all", "-ST1000", "-ST1003", "-ST1005", "-ST1020", "-ST1021", "-ST1022", "-QF1008"]
  exclusions:
    presets:
      - std-error-handling
    rules:
      - { linters: [forbidigo], path-except: core-mcp/ }
      - { linters: [forbidigo], path: '_test\.go|app/config\.go|tooltest/' }

formatters:
  enable:
    - gofmt
