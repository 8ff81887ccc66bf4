version: "2"

run:
  tests: true
  build-tags: [pooler, versions, citus]
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - gosec
    - misspell
    - nilnesserr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign

  settings:
    depguard:
      rules:
        # Rules are pure, so that a log replays the same way anywhere, at any time.
        pure:
          files:
            - "**/internal/game/**"
            - "**/internal/games/**"
            - "**/internal/table/**"
            - "**/internal/stats/**"
          list-mode: lax
          allow:
            - parlor/internal/game
            - parlor/internal/table
            - parlor/internal/stats
            - parlor/internal/platform/input
            - parlor/internal/platform/refusal
            - parlor/internal/dev/gametest
          deny:
            - { pkg: parlor/, desc: services call the rules and never the reverse }
            - { pkg: net, desc: rules know nothing of the network }
            - { pkg: database/sql, desc: rules know nothing of SQL }
            - { pkg: github.com/jackc, desc: rules know nothing of SQL }
            - { pkg: crypto/rand, desc: chance comes from the seed that the caller passes }
            - { pkg: math/rand$, desc: take a *rand.Rand of math/rand/v2 }
        sql:
          files: ["$all", "!$test", "!**/internal/postgres/**", "!**/internal/platform/localpg/**", "!**/internal/dev/**"]
          deny:
            - { pkg: github.com/jackc, desc: add a method to the service's Store and write its SQL in postgres }
        routes:
          files: ["**/internal/**"]
          deny:
            - { pkg: github.com/gin-gonic, desc: routes belong to api }
        platform:
          files: ["**/internal/platform/**", "!$test"]
          list-mode: lax
          allow: [parlor/internal/platform]
          deny:
            - { pkg: parlor/, desc: the platform knows nothing of games or players }
        # A new game must not need a change in any other package.
        no-single-game:
          files: ["**/internal/**", "!$test", "!**/internal/games/**", "!**/internal/dev/**"]
          deny:
            - { pkg: parlor/internal/games/, desc: reach games through the contract in internal/game }
        shipped:
          files: ["$all", "!$test", "!**/internal/dev/**"]
          deny:
            - { pkg: parlor/internal/dev, desc: nothing that ships may import dev }
    errcheck:
      exclude-functions:
        - (github.com/jackc/pgx/v5.Tx).Rollback # deferred, and a no-op after Commit
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTicker|NewTimer)$
          msg: rules never read the clock; take the time as an argument
        - pattern: ^rand\.(N|Int\w*|Uint\w*|Float\w+|ExpFloat64|NormFloat64|Perm|Shuffle)$
          pkg: ^math/rand
          msg: rules use no global randomness; take a *rand.Rand
        - pattern: ^uuid\.New(String|Random|UUID|V6|V7)?$
          msg: a new id reads the clock and global randomness; take it as an argument
    gocognit:
      min-complexity: 25
    gocritic:
      disabled-checks:
        - commentFormatting # swag reads `//@name X` only without the space
    gosec:
      excludes:
        - G104 # errcheck reports unchecked errors
        - G115 # integer conversions: seats, dice and cards are small by construction
        - G404 # bots and jitter want seeded math/rand; secrets come from crypto/rand
    nolintlint:
      require-explanation: true
      require-specific: true

  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - linters: [forbidigo]
        path-except: ^internal/(game|games|stats|table)/
      # Tests run programs, read files and make up passwords of their own.
      - linters: [gosec]
        path: _test\.go$
        text: ^G(101|107|204|30[1-6]|70[1-6])
