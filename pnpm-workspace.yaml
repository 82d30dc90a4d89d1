packages:
  - packages/*
  - apps/*
  - benchmarks
  - examples
  - examples/browser
  - release
  - training

# Optional peers (tfjs-node above all) must never be pulled in by an install.
autoInstallPeers: false

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
