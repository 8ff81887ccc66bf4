version: "2"

run:
  tests: true
  build-tags: [pooler]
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
        pure-rules:
          files:
            - "**/internal/game/**"
            - "**/internal/games/**"
            - "**/internal/table/**"
          deny:
            - { pkg: net/http, desc: rules know nothing of HTTP }
            - { pkg: github.com/gin-gonic, desc: rules know nothing of HTTP }
            - { pkg: parlor/api, desc: rules know nothing of HTTP }
            - { pkg: database/sql, desc: rules know nothing of SQL }
            - { pkg: github.com/jackc, desc: rules know nothing of SQL }
            - { pkg: parlor/internal/postgres, desc: rules know nothing of SQL }
            - { pkg: parlor/internal/host, desc: the host calls the rules and never the reverse }
            - { pkg: crypto/rand, desc: chance comes from the seed that the caller passes }
            - { pkg: math/rand$, desc: take a *rand.Rand of math/rand/v2 }
        # A new game must not need a change in these packages.
        no-single-game:
          files:
            - "**/internal/table/**"
            - "**/internal/host/**"
            - "**/internal/postgres/**"
            - "!$test"
          deny:
            - { pkg: parlor/internal/games/, desc: reach games through the contract in internal/game }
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
        path-except: ^internal/(game|games|table)/
      # Tests run programs, read files and make up passwords of their own.
      - linters: [gosec]
        path: _test\.go$
        text: ^G(101|107|204|30[1-6]|70[1-6])
